import { BRANDING } from '@frontend/lib/branding';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { OUTCOMES } from './analytics-settings';

/** Only on a site that has a directory. */
export function DirectorySetting({ page }: PageProps) {
  const { perform } = useEdit();
  if (!BRANDING.hasDirectory) return null;
  return (
    <Panel title={t('Directory')}>
      <Toggle
        label={t('List this page in the directory')}
        description={t('Anyone can then find it by its name, while it is published.')}
        isOn={page.settings.isInDirectory}
        onChange={(isInDirectory) =>
          void perform({ type: 'UpdatePage', changes: { settings: { isInDirectory } } }, OUTCOMES)
        }
      />
    </Panel>
  );
}

import { t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { useUnsavedDesign } from './theme-draft';

/** Marks a preview that shows design changes which are not saved yet. */
export function UnsavedDesignNote({ page }: PageProps) {
  const unsaved = useUnsavedDesign(page.theme);
  return (
    unsaved && <Chip tone="accent">{unsaved === 'theme' ? t('Theme not applied yet') : t('Colors not saved yet')}</Chip>
  );
}

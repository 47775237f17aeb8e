import { useState } from 'react';
import { ChangeList, type Past } from '@frontend/features/history/change-list';
import { PastVersion } from '@frontend/features/history/past-version';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Screen } from '@frontend/lib/ui/layout';
import { useIsWide } from '@frontend/lib/use-media-query';

export default function History() {
  return (
    <Screen
      title={t('History')}
      description={t('Every change to your page. Choose one to see the page as it was then.')}
    >
      <WithPage>{(page) => <Content page={page} />}</WithPage>
    </Screen>
  );
}

function Content({ page }: PageProps) {
  const isWide = useIsWide();
  const [chosen, setChosen] = useState<Past>();
  const past = chosen ?? { version: page.version, draft: false };
  const clear = () => setChosen(undefined);
  const preview = <PastVersion key={chosen?.version} page={page} {...past} onRestored={clear} />;

  return (
    <div className="with-aside">
      <ChangeList page={page} selected={past.version} onSelect={setChosen} />
      {isWide ? (
        <div style={{ position: 'sticky', top: 'calc(var(--header-height) + 16px)' }}>{preview}</div>
      ) : (
        <Dialog open={chosen !== undefined} title={t('Version {version}', { version: past.version })} onClose={clear}>
          {preview}
        </Dialog>
      )}
    </div>
  );
}

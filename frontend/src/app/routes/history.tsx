import { useState } from 'react';
import { ChangeList } from '../../features/history/change-list';
import { PastVersion } from '../../features/history/past-version';
import { WithPage, type PageProps } from '../../features/page/with-page';
import { Dialog } from '../../lib/ui/dialog';
import { Screen } from '../../lib/ui/layout';
import { useIsWide } from '../../lib/use-media-query';

export default function History() {
  return (
    <Screen title="History" description="Every change to your page. Choose one to see the page as it was then.">
      <WithPage>{(page) => <Content page={page} />}</WithPage>
    </Screen>
  );
}

function Content({ page }: PageProps) {
  const isWide = useIsWide();
  const [chosen, setChosen] = useState<number>();
  const version = chosen ?? page.version;
  const clear = () => setChosen(undefined);
  const preview = <PastVersion key={chosen} page={page} version={version} onRestored={clear} />;

  return (
    <div className="with-aside">
      <ChangeList page={page} selected={version} onSelect={setChosen} />
      {isWide ? (
        <div style={{ position: 'sticky', top: 'calc(var(--header-height) + 16px)' }}>{preview}</div>
      ) : (
        <Dialog open={chosen !== undefined} title={`Version ${version}`} onClose={clear} style={{ top: 24 }}>
          {preview}
        </Dialog>
      )}
    </div>
  );
}

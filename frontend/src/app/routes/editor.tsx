import { Canvas } from '@frontend/features/editor/canvas';
import styles from '@frontend/features/editor/editor.module.css';
import { PasteBar } from '@frontend/features/editor/paste-bar';
import { SetupSummary } from '@frontend/features/editor/setup-summary';
import { WithSheets } from '@frontend/features/editor/sheets';
import { TradePicker, useStarter } from '@frontend/features/editor/starter';
import { useView, VIEWS, ViewLinks } from '@frontend/features/editor/views';
import { failingFeeds, useBrokenLinks } from '@frontend/features/link-checks/use-broken-links';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { later } from '@frontend/lib/ui/later';
import { LoadingCard } from '@frontend/lib/ui/layout';
import { useIsWide } from '@frontend/lib/use-media-query';
import { useTitle } from '@frontend/lib/use-title';

// A phone starts with the page alone, so the rest is loaded after it.
const Panels = later(async () => (await import('@frontend/features/editor/panels')).Panels, <LoadingCard />);
const Attention = later(async () => (await import('@frontend/features/link-checks/attention')).Attention);
const AddressBar = later(async () => (await import('@frontend/features/editor/address-bar')).AddressBar);

export default function Editor() {
  const view = useView();
  const { title, failure } = VIEWS[view];
  useTitle(title);
  return (
    <div className={`container ${styles.editor}`} data-view={view}>
      <h1>{title}</h1>
      <WithPage failure={failure}>{(page) => <Content page={page} />}</WithPage>
    </div>
  );
}

function Content({ page }: PageProps) {
  const view = useView();
  const isWide = useIsWide();
  const starter = useStarter(page);
  const broken = useBrokenLinks();
  const hasFailingFeed = failingFeeds(page).length > 0;
  const needsAttention = (broken.length > 0 || hasFailingFeed) && (view === 'overview' || view === 'links');
  const pasteBar = view === 'overview' && <PasteBar page={page} />;
  return (
    <WithSheets page={page}>
      {isWide && <ViewLinks />}
      <div className={`stack ${styles.panel}`}>
        {isWide && pasteBar}
        {needsAttention && <Attention page={page} broken={broken} />}
        {view === 'overview' && <TradePicker starter={starter} />}
        {view === 'overview' ? <SetupSummary page={page} /> : <Panels page={page} view={view} />}
      </div>
      {(isWide || view === 'overview' || view === 'design') && (
        <div className={styles.stage}>
          {isWide && view !== 'publish' && <AddressBar page={page} />}
          <Canvas page={page} canAdd={view === 'overview'} prompts={starter.prompts} onFilled={starter.markFilled} />
        </div>
      )}
      {!isWide && (
        <div className={styles.dock}>
          {pasteBar}
          <ViewLinks />
        </div>
      )}
    </WithSheets>
  );
}

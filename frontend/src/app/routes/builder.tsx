import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { completion } from '@domain/page/completion';
import { BlocksPanel } from '@frontend/features/blocks/blocks-panel';
import { CompletionBar, Overview } from '@frontend/features/builder/overview';
import { SECTION_IDS, type SectionId, SECTIONS, useCurrentSection } from '@frontend/features/builder/sections';
import { DesignTabs } from '@frontend/features/design/design-tabs';
import { SocialLinksPanel } from '@frontend/features/links/social-links-panel';
import { usePageClock } from '@frontend/features/page/use-schedule-clock';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { LivePreview, PreviewSheet } from '@frontend/features/preview/live-preview';
import { PublishSection } from '@frontend/features/publishing/publish-section';
import { t } from '@frontend/lib/language';
import { Tips } from '@frontend/lib/ui/tips';
import { useIsWide } from '@frontend/lib/use-media-query';
import { useTitle } from '@frontend/lib/use-title';
import styles from './builder.module.css';

const TIPS = [
  t('Put your most important links on top.'),
  t('Emojis help a title stand out.'),
  t('Add descriptions to say why a link is worth opening.'),
];

export default function Builder() {
  useTitle(t('Builder'));
  return (
    <div className={`container screen ${styles.builder}`}>
      <WithPage>{(page) => <Content page={page} />}</WithPage>
    </div>
  );
}

function Content({ page }: PageProps) {
  const isWide = useIsWide();
  const now = usePageClock(page);
  const sections: Record<SectionId, ReactNode> = {
    overview: <Overview page={page} />,
    links: (
      <>
        <BlocksPanel page={page} />
        <SocialLinksPanel page={page} />
        <Tips title={t('Need a hand?')} tips={TIPS} />
      </>
    ),
    design: <DesignTabs page={page} />,
    publish: <PublishSection page={page} />,
  };

  return (
    <div className={styles.layout}>
      <div className={styles.header}>
        <div className={styles.title}>
          <h1>{t('Builder')}</h1>
          <CompletionBar page={page} />
          <span>{completion(page, now)}%</span>
        </div>
        <SectionLinks />
      </div>
      <div className={styles.sections}>
        {SECTION_IDS.map((id) => (
          <section key={id} id={id} className="stack" aria-labelledby={`${id}-title`}>
            <h2 id={`${id}-title`} className={id === 'overview' || id === 'links' ? 'visually-hidden' : undefined}>
              {SECTIONS[id]}
            </h2>
            {sections[id]}
          </section>
        ))}
      </div>
      {isWide ? (
        <div className={styles.preview}>
          <LivePreview page={page} height={Math.min(620, innerHeight - 120)} />
        </div>
      ) : (
        <PreviewSheet page={page} />
      )}
    </div>
  );
}

function SectionLinks() {
  const current = useCurrentSection();
  return (
    <nav aria-label={t('Sections')}>
      {SECTION_IDS.map((id) => (
        <Link key={id} to={`#${id}`} replace aria-current={id === current && 'location'}>
          {SECTIONS[id]}
        </Link>
      ))}
    </nav>
  );
}

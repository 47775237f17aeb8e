import { useEffect, useMemo, useRef } from 'react';
import { withVariantB } from '@domain/ab-tests/ab-test';
import type { Edition, SeenLink } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { visibleContent } from '@domain/page/public-view';
import { pageTargets } from '@domain/page/targets';
import { LOCALE, t } from '@frontend/lib/language';
import { PhonePreview } from '../preview/page-preview';
import styles from './analytics.module.css';

interface Props {
  page: PageView;
  edition: Edition;
  moment: number;
}

/** One version and variant of the page, with each click on the title that its visitor saw. */
export function SeenEdition({ page, edition: { variant, links }, moment }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const shown = useMemo(
    () => (variant === 'b' && page.test ? { ...page, blocks: withVariantB(page.blocks, page.test) } : page),
    [page, variant],
  );
  const titles = new Map(
    pageTargets(shown, moment).flatMap(({ id, title, isVisible }) => (isVisible ? [[id, title]] : [])),
  );
  const view = visibleContent(shown, moment);
  const isWholeText = ({ linkId }: SeenLink) => view.blocks.some(({ id, kind }) => id === linkId && kind === 'text');
  const drawn = links.filter(({ linkId, title }) => titles.get(linkId) === title);
  const others = links.filter((link) => !drawn.includes(link));
  const notes: [string, SeenLink[]][] = [
    [t('Under another title'), others.filter(({ linkId }) => titles.has(linkId))],
    [t('On any link in a text'), others.filter(isWholeText)],
    [t('No longer on the page by then'), others.filter((link) => !titles.has(link.linkId) && !isWholeText(link))],
  ];

  useEffect(() => {
    // The page's own markup names what was clicked, and may arrive late.
    const draw = () => box.current && drawClicks(box.current, drawn);
    const observer = new MutationObserver(draw);
    if (box.current) observer.observe(box.current, { childList: true, subtree: true });
    draw();
    return () => observer.disconnect();
  });

  return (
    <>
      <div ref={box} className={styles.seen}>
        <PhonePreview
          view={view}
          height={Math.max(320, Math.min(600, innerHeight - (variant ? 340 : 290)))}
          label={`Version ${page.version}`}
        />
      </div>
      {notes.map(
        ([heading, listed]) =>
          listed.length > 0 && (
            <small key={heading} className="muted">
              {heading}: {listed.map(({ title, clicks }) => `${title} (${clicks})`).join(', ')}.
            </small>
          ),
      )}
    </>
  );
}

function drawClicks(page: HTMLElement, links: SeenLink[]): void {
  const clicksOn = new Map(links.map(({ linkId, clicks }) => [linkId, clicks]));
  for (const list of page.querySelectorAll('details')) list.open = true;
  for (const target of page.querySelectorAll<HTMLElement>('[data-link]'))
    target.dataset.clicks = (clicksOn.get(target.dataset.link ?? '') ?? 0).toLocaleString(LOCALE);
}

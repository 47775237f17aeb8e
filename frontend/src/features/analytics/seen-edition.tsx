import { useEffect, useMemo, useRef } from 'react';
import { withVariantB } from '@domain/ab-tests/ab-test';
import type { Edition, SeenLink } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { blockIdOf } from '@domain/blocks/parts';
import { visibleContent } from '@domain/page/public-view';
import { pageTargets } from '@domain/page/targets';
import { endpoints } from '@frontend/lib/endpoints';
import { formatNumber } from '@frontend/lib/format';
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
  const shortLinks = endpoints.useShortLinksListQuery(undefined, { skip: !page.hasShortLinks }).data?.items ?? [];
  const isShort = ({ linkId }: SeenLink) => shortLinks.some(({ id }) => id === blockIdOf(linkId));
  const others = links.filter((link) => !drawn.includes(link));
  const listOf = (isListed: (link: SeenLink) => boolean) =>
    new Intl.ListFormat(LOCALE, { style: 'narrow' }).format(
      others.filter(isListed).map(({ title, clicks }) => `${title} (${formatNumber(clicks)})`),
    );
  const renamed = listOf(({ linkId }) => titles.has(linkId));
  const inTexts = listOf(isWholeText);
  const gone = listOf((link) => !titles.has(link.linkId) && !isWholeText(link) && !isShort(link));
  const short = listOf(isShort);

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
          label={t('Version {version}', { version: page.version })}
        />
      </div>
      {renamed && <small className="muted">{t('Under another title: {links}.', { links: renamed })}</small>}
      {inTexts && <small className="muted">{t('On any link in a text: {links}.', { links: inTexts })}</small>}
      {short && <small className="muted">{t('Through short links: {links}.', { links: short })}</small>}
      {gone && <small className="muted">{t('No longer on the page by then: {links}.', { links: gone })}</small>}
    </>
  );
}

function drawClicks(page: HTMLElement, links: SeenLink[]): void {
  const clicksOn = new Map(links.map(({ linkId, clicks }) => [linkId, clicks]));
  for (const list of page.querySelectorAll('details')) list.open = true;
  for (const target of page.querySelectorAll<HTMLElement>('[data-link]'))
    target.dataset.clicks = formatNumber(clicksOn.get(target.dataset.link ?? '') ?? 0);
}

import { nameOf } from '@domain/blocks/block';
import type { FeedBlock, FeedItem } from '@domain/blocks/kinds/feed';
import { partId } from '@domain/blocks/parts';
import type { PublicView } from '@domain/page/public-view';
import { DAY_MS } from '@domain/traffic/period';
import { asTyped } from '../as-typed';
import { destination } from '../attributes';
import type { BlockProps, Look } from '../context';
import { formatDate } from '../format-date';
import { CARD_CSS, HEADING_CSS, Line, Title } from './shared';

const FEED_CSS = `
.lf .lf-card.lf-feed { padding-block: 2px; }
.lf .lf-feed header { display: flex; justify-content: space-between; align-items: center; gap: 12px; }
.lf .lf-feed header h2 { min-width: 0; margin-block: 10px; }
.lf .lf-feed header a { flex: none; padding-block: 12px; font-size: 13px; text-decoration: underline; }
.lf .lf-feed li a { display: flex; align-items: center; gap: 12px; min-height: 45px; padding-block: 9px; border-top: 1px solid var(--soft); }
.lf .lf-feed p { display: grid; flex: 1; gap: 3px; min-width: 0; font-size: 15px; font-weight: 600; line-height: 1.25; }
.lf .lf-feed time { font-size: 12.5px; font-weight: 400; }
.lf .lf-feed img { flex: none; width: 56px; height: 56px; border-radius: min(var(--radius), 8px); object-fit: cover; }`;

export const feedLook: Look<FeedBlock> = { View: FeedView, styles: [[HEADING_CSS], [CARD_CSS], [FEED_CSS]] };

function FeedView({ block, page }: BlockProps<FeedBlock>) {
  const { siteUrl = '', items = [] } = block.latest ?? {};
  const title = nameOf(block);
  const toSite = destination({ id: block.id, url: siteUrl || block.url });
  // Until it has been read, it is a link to its site.
  if (items.length === 0)
    return (
      <li className="lf-row">
        <a className="lf-link" {...toSite}>
          <Line className="lf-title" text={title} />
        </a>
      </li>
    );
  return (
    <li className="lf-card lf-feed">
      <header>
        <Title text={title} />
        <a {...toSite} aria-label={`${page.words.seeAll}: ${title}`}>
          {page.words.seeAll}
        </a>
      </header>
      <ul>
        {items.map((item) => (
          <Item key={item.id} block={block} item={item} page={page} />
        ))}
      </ul>
    </li>
  );
}

/** Midnight in UTC is how a feed gives a day without a time. */
const dayOf = (moment: number, { language, timeZone = 'UTC' }: PublicView) =>
  formatDate(language, { dateStyle: 'medium', timeZone: moment % DAY_MS === 0 ? 'UTC' : timeZone }, moment);

function Item({ block, item, page: { view, basePath } }: BlockProps<FeedBlock> & { item: FeedItem }) {
  const { id, title, url, publishedAt, pictureId } = item;
  return (
    <li>
      <a {...destination({ id: partId(block, id), url })}>
        <p>
          <bdi {...asTyped(title)} />
          {publishedAt && <time dateTime={publishedAt}>{dayOf(Date.parse(publishedAt), view)}</time>}
        </p>
        {block.showsPictures && pictureId && (
          <img src={`${basePath}/pictures/feed/${pictureId}.webp`} alt="" loading="lazy" />
        )}
      </a>
    </li>
  );
}

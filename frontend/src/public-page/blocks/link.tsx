import type { LinkBlock } from '@domain/blocks/kinds/link';
import { platformAt } from '@domain/page/platforms';
import { playerFor } from '@domain/page/players';
import { firstCharacter } from '@domain/text';
import { destination, flag } from '../attributes';
import type { BlockProps, Look } from '../context';
import { PlatformIcon } from '../icons';
import { GATE_STYLES, gateScripts, GateView } from './gate';
import { Icon, ICON_CSS, Line } from './shared';

const FEATURED_CSS = `
.lf .lf-link[data-featured] { min-height: 7em; padding-block: 1.1em; }
.lf [data-featured] .lf-title { font-size: 1.3em; font-weight: 700; line-height: 1.25; }
.lf [data-featured] .lf-icon { position: static; align-self: var(--justify); width: auto; height: auto; font-size: 1.6em; }
.lf .lf-cover {
  --corner: max(0px, var(--radius) - var(--border-width));
  width: calc(100% + var(--start) + var(--end)); margin-block: -1.1em .9em; margin-inline-start: calc(-1 * var(--start));
  border-radius: var(--corner) var(--corner) 0 0; aspect-ratio: 16/9; object-fit: cover;
}
.lf .lf-cover[data-shape=square] { aspect-ratio: 1; }`;

// Two tiles fill a row, and one on its own grows to fill it.
const TILE_CSS = `
.lf .lf-links { container-type: inline-size; }
.lf .lf-links > .lf-square { display: grid; flex: 40%; grid-template-columns: minmax(0, 1fr); }
.lf[data-theme] .lf-square > .lf-link {
  gap: 0; min-height: 10em; min-height: calc(50cqi - var(--gap)/2); padding: 0; overflow: hidden;
  border-radius: min(var(--radius), 24px); line-height: 1.25;
}
.lf[data-theme] .lf-square > .lf-link:not(:has(img)) { min-height: min(50cqi - var(--gap)/2, 12em); }
.lf .lf-square img { flex: 1 0 6em; width: 100%; height: 0; min-height: 0; object-fit: cover; }
.lf .lf-symbol { display: grid; flex: 1; align-content: center; justify-content: var(--justify); padding: 14px 12px 0; font-size: 2.8em; line-height: 1; }
.lf .lf-square div { display: flex; flex-wrap: wrap; justify-content: var(--justify); align-items: baseline; gap: 2px 8px; padding: 11px 12px; }
.lf .lf-square .lf-title { font-size: .95em; font-weight: 700; }
.lf .lf-square .lf-description { order: 1; width: 100%; }
.lf .lf-square .lf-price { font-weight: 400; }
.lf .lf-square div:first-child .lf-title { font-size: 1.2em; }`;

const PLAYER_CSS = `
.lf[data-align] .lf-link[data-player] { --end: 3.8em; }
.lf[data-align=center] .lf-link[data-player] { --start: 3.8em; }
.lf-play::after {
  content: ''; position: absolute; top: 0; inset-inline-end: 1.7em; bottom: 0; width: 1.1em; height: 1.2em; margin: auto;
  background: currentColor; clip-path: polygon(0 0, 100% 50%, 0 100%);
}
[aria-expanded=true] > .lf-play::after { clip-path: inset(10% 5%); }
.lf iframe { display: block; width: 100%; margin-top: 8px; border: 0; border-radius: min(var(--radius), 12px); aspect-ratio: 16/9; }`;

const isTile = ({ display }: LinkBlock) => display === 'tile';
const logoOf = ({ showLogo, url }: LinkBlock) => (showLogo ? platformAt(url) : undefined);
const hasPicture = (link: LinkBlock) => link.thumbnailId ?? (link.icon || logoOf(link));

export const linkLook: Look<LinkBlock> = {
  View: LinkView,
  styles: [
    [ICON_CSS, hasPicture],
    [FEATURED_CSS, ({ display }) => display === 'featured'],
    [TILE_CSS, isTile],
    [PLAYER_CSS, ({ display }) => display === 'player'],
    ['.lf .lf-price { font-size: .9em; font-weight: 700; }', ({ price }) => price],
    ...GATE_STYLES,
  ],
  scriptsFor: (link) => (link.display === 'player' && !link.gate ? ['player'] : gateScripts(link)),
};

export function LinkView({ block: link, page }: BlockProps<LinkBlock>) {
  if (link.gate) return <GateView block={link} page={page} gate={link.gate} />;
  if (isTile(link)) return <TileView block={link} page={page} />;
  // Until a script opens the player, and without one, it is a plain link.
  const player = link.display === 'player' ? playerFor(link.url) : undefined;
  const isFeatured = link.display === 'featured';
  return (
    <li className={isFeatured ? undefined : player ? 'lf-player' : 'lf-row'}>
      <a
        className="lf-link"
        {...destination(link)}
        data-featured={flag(isFeatured)}
        data-icon={flag(!isFeatured && hasPicture(link))}
        data-player={player?.src}
        data-height={player?.height}
        aria-expanded={player && false}
      >
        <Picture block={link} page={page} />
        <LinkText link={link} />
        {player && (
          <span className="lf-description lf-play">
            {page.words[player.isBooking ? 'bookHere' : 'playHere'](player)}
          </span>
        )}
      </a>
    </li>
  );
}

function TileView({ block: link, page }: BlockProps<LinkBlock>) {
  return (
    <li className="lf-square">
      <a className="lf-link" {...destination(link)}>
        {link.thumbnailId ? (
          <img src={page.pictureUrl(link.thumbnailId)} alt="" loading="lazy" />
        ) : (
          hasPicture(link) && (
            <span className="lf-symbol" aria-hidden="true">
              <LinkSymbol link={link} />
            </span>
          )
        )}
        <div>
          <LinkText link={link} />
        </div>
      </a>
    </li>
  );
}

function Picture({ block: link, page }: BlockProps<LinkBlock>) {
  const { thumbnailId, display, shape } = link;
  if (!thumbnailId)
    return (
      hasPicture(link) && (
        <Icon>
          <LinkSymbol link={link} />
        </Icon>
      )
    );
  return display === 'featured' ? (
    <img className="lf-cover" data-shape={shape} src={page.pictureUrl(thumbnailId)} alt="" loading="lazy" />
  ) : (
    <img className="lf-icon" src={page.pictureUrl(thumbnailId, 'small')} alt="" loading="lazy" />
  );
}

export const LinkText = ({ link }: { link: LinkBlock }) => (
  <>
    <Line className="lf-title" text={link.title} />
    <Line className="lf-description" text={link.description} />
    <Line className="lf-price" text={link.price} />
  </>
);

/** What stands for a link without a picture: its emoji, its service's logo, or else its initial. */
export function LinkSymbol({ link }: { link: LinkBlock }) {
  const logo = !link.icon && logoOf(link);
  return logo ? <PlatformIcon platform={logo} /> : <span>{link.icon || firstCharacter(link.title).toUpperCase()}</span>;
}

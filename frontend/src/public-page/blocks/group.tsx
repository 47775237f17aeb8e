import type { CSSProperties } from 'react';
import type { GroupBlock } from '@domain/blocks/kinds/group';
import type { LinkBlock } from '@domain/blocks/kinds/link';
import { hasTiles, membersOf } from '@domain/blocks/nesting';
import { destination } from '../attributes';
import type { BlockProps, Look } from '../context';
import { OutlineIcon } from '../icons';
import { tint } from '../page-css';
import { GATE_STYLES, gateScripts, GateView } from './gate';
import { LinkSymbol, LinkText, LinkView } from './link';
import { CARD_CSS, HEADING_CSS, Line, Title } from './shared';

const COLLAPSIBLE_CSS = `
.lf summary.lf-link { --end: 3em; cursor: pointer; }
.lf[data-align=center] summary.lf-link { --start: 3em; }
.lf summary::-webkit-details-marker { display: none; }
.lf summary:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
.lf summary.lf-link > svg { position: absolute; inset-inline-end: min(1em, var(--inset, 1em)); font-size: 1.15em; }
.lf [open] > summary > svg { transform: scaleY(-1); }
.lf details > .lf-links { margin: var(--gap) 12px 4px; }`;

const TILES_CSS = `
.lf .lf-tiles { display: grid; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); gap: 10px; }
.lf .lf-tiles .lf-card { display: flex; flex-direction: column; height: 100%; padding: 0 0 8px; overflow: hidden; }
.lf .lf-tiles .lf-card > span { padding-inline: min(var(--pad, 10px), 10px); font-size: 13px; }
.lf .lf-tiles .lf-card > .lf-title { font-weight: 700; letter-spacing: 0; }
.lf .lf-tiles .lf-card > .lf-price { margin-top: auto; font-weight: 400; }
.lf .lf-tile { display: grid; place-items: center; width: 100%; margin-bottom: 7px; aspect-ratio: 1; object-fit: cover; background: var(--soft); font-size: 36px; }
.lf [data-shape=wide] .lf-tile { aspect-ratio: 16/9; }
.lf .lf-tiles[data-layout=carousel] {
  grid: auto / auto-flow var(--slide, 42%); margin: -4px -20px -18px; padding: 4px 20px 22px; overflow-x: auto;
  scroll-snap-type: x proximity; scroll-padding: 20px; scrollbar-width: thin; scrollbar-color: ${tint('text', 40)} transparent;
}
.lf [data-layout=carousel][data-shape=wide] { --slide: 72%; }
.lf [data-layout=carousel] li { scroll-snap-align: start; }`;

export const groupLook: Look<GroupBlock> = {
  View: GroupView,
  styles: [
    [HEADING_CSS],
    ['.lf .lf-group > h2 { margin: 2px 0 8px; font-size: min(1.06em, 17px); }'],
    [COLLAPSIBLE_CSS, ({ layout }) => layout === 'collapsible'],
    [CARD_CSS, hasTiles],
    [TILES_CSS, hasTiles],
    ...GATE_STYLES,
  ],
  scriptsFor: gateScripts,
};

function GroupView({ block: group, page }: BlockProps<GroupBlock>) {
  const { id, title, layout, shape } = group;
  const links = membersOf(page.view.blocks, group);
  const items = links.map((link) => {
    const Item = hasTiles(group) && !group.gate && !link.gate ? Tile : LinkView;
    return <Item key={link.id} block={link} page={page} />;
  });
  if (group.gate)
    return (
      <GateView block={group} page={page} gate={group.gate}>
        {items}
      </GateView>
    );
  if (layout === 'collapsible') {
    return (
      <li>
        <details data-keep={id}>
          <summary className="lf-link">
            <Line className="lf-title" text={title} />
            <OutlineIcon name="down" />
          </summary>
          <ul className="lf-links">{items}</ul>
        </details>
      </li>
    );
  }
  // Three across only where that fills every row.
  const across = { '--across': shape === 'square' && links.length % 3 === 0 ? 3 : 2 } as CSSProperties;
  return (
    <li className="lf-group lf-section">
      <Title text={title} />
      {layout === 'list' ? (
        <ul className="lf-links">{items}</ul>
      ) : (
        <ul className="lf-tiles" data-layout={layout} data-shape={shape} style={across}>
          {items}
        </ul>
      )}
    </li>
  );
}

function Tile({ block: link, page }: BlockProps<LinkBlock>) {
  return (
    <li>
      <a className="lf-card" {...destination(link)}>
        {link.thumbnailId ? (
          <img className="lf-tile" src={page.pictureUrl(link.thumbnailId)} alt="" loading="lazy" />
        ) : (
          <div className="lf-tile" aria-hidden="true">
            <LinkSymbol link={link} />
          </div>
        )}
        <LinkText link={link} />
      </a>
    </li>
  );
}

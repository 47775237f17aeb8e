import type { ThemeId } from '@domain/theme/themes';
import { fontStack } from './font-faces';
import { tint } from './page-css';

// Not small caps: Chromium leaves `size-adjust` out of those, so they would move when the font arrives.
const CAPITALS = `text-transform: uppercase; font-family: ${fontStack('capitals')}`;
const POSTER = `--letter: var(--capital); text-transform: uppercase; font-family: ${fontStack('poster')}`;

/** The page, where its header has no banner or photo. */
const ROUND = '&:not([data-header])';
/** The same, where its text is set to one side. */
const RANGED = `${ROUND}:not([data-align=center])`;

/** A large name, which breaks where `name-lines.ts` says, and headings to match. */
const masthead = (name: number, leading: number, heading: number) => `
  & { --name-size: ${name}em; --leading: ${leading}; }
  & h1 { white-space: pre-line; }
  & .lf-section > h2 { font-size: ${heading}em; line-height: 1.2; }
  & .lf-group > h2 { margin-block: 14px 12px; }
  & .lf-links > .lf-prose { margin-block: 6px; }`;

/** The banner or photo, with a selector that outweighs the header's own. */
const HERO = '&[data-header] .lf-hero.lf-hero';

/** Keeps the banner or photo off the screen's edges. */
const framedHero = (frame: string) => `
  ${HERO} { margin: -20px 0 0; ${frame}; }
  &[data-header] .lf-share { top: 32px; inset-inline-end: 32px; }
  &[data-header=banner] .lf-picture { margin-inline: 14px; }`;

/** For an initial that stands in front of a theme's decoration. */
const SOLID_INITIAL = `${ROUND} .lf-head div.lf-picture { background: var(--link-text); color: var(--on-link-text); }`;

const STITCHES = `outline: 1px dashed ${tint('link-text', 50)}; outline-offset: -5px`;
const NEON = 'var(--accent, #ff2bd6)';

/** Puts the picture on the name's line, on the side that the text starts from or on the other. Centred, they stay stacked. */
const pictureBeside = (size: number, side: 'near' | 'far') => `
  ${RANGED} .lf-profile { --beside: ${size + 16}px; flex-flow: ${side === 'near' ? 'row' : 'row-reverse'} wrap; align-items: center; column-gap: 16px; }
  &[data-align=right]:not([data-header]) .lf-head .lf-profile { flex-direction: ${side === 'near' ? 'row-reverse' : 'row'}; }
  ${RANGED} .lf-share + .lf-column .lf-profile { margin-top: 28px; }
  ${RANGED} .lf-picture { width: ${size}px; height: ${size}px; }
  ${RANGED} h1 { flex: 1; min-width: min(100%, var(--letters)*var(--letter)*.95em); }
  ${RANGED} :is(.lf-bio, .lf-socials) { flex: 100%; max-width: none; }`;

/** For buttons whose shape cuts off whatever lies outside them. */
const CUT_OUT = `
  & .lf-row { position: relative; --glow: inset; }
  & .lf-row a:focus-visible { outline-color: currentColor; outline-offset: -7px; }`;

const pines = (width: number, height: number, strength: number) =>
  `conic-gradient(from 158deg at 50% 0, ${tint('border', strength)} 44deg, transparent 0) 0 100%/${width}px ${height}px repeat-x`;

/** Water from `top` down to the foot of the page. */
const wave = (offset: number, top: number) =>
  `radial-gradient(62px 40px at 50% -12px, transparent 98%, ${tint('border', 30)}) ${offset}px ${top}px/104px 30px repeat-x,
  linear-gradient(transparent ${top + 30}px, ${tint('border', 30)} 0)`;

const notch = (edge: string) =>
  `radial-gradient(circle at var(--stub) ${edge}, #0000 7px, #000 7.5px) 0 ${edge}/100% 51% no-repeat`;

/**
 * Each built-in theme's own CSS, on top of its settings. `&` is the page. Creators cannot write any.
 * `.lf-row` holds a plain button, and `.lf-section` a heading or a group.
 * A scene that reaches behind text is listed in `scenery.ts`, and `--scene` can take it away.
 */
const CUSTOM_CSS: Record<ThemeId, string> = {
  default: '',
  // A dashboard: an account's header, and cards two in a row.
  dark: `
    & { --shadow: inset 0 1px ${tint('link-text', 9)}, 0 8px 20px -8px #000; --inset: 1em; }
    ${masthead(1.75, 1.15, 0.95)}
    & .lf-scene { background: var(--scene, radial-gradient(520px 300px at 30% 0, ${tint('text', 11)}, transparent)); }
    ${pictureBeside(72, 'near')}
    & .lf-picture { box-shadow: 0 0 0 1px var(--border); }
    & .lf-socials { gap: 6px; margin: 6px 0 0; font-size: 19px; }
    & .lf-socials a { border-radius: var(--radius); box-shadow: inset 0 0 0 1px ${tint('text', 16)}; }
    & .lf-row { display: grid; flex: 40%; }
    & .lf-links .lf-row > .lf-link { --start: 1em; --end: 1em; justify-content: flex-end; min-height: 5.4em; line-height: 1.25; }
    & .lf-row .lf-icon { position: static; align-self: var(--justify); width: 2.2em; height: 2.2em; margin-bottom: auto; background: ${tint('link-text', 9)}; }
    & .lf-row .lf-icon > * { font-size: 1.2em; }
    & .lf-row .lf-icon + * { margin-top: .6em; }
    & .lf-row > :not([data-icon])::after {
      content: ''; order: -1; align-self: flex-end; width: .65em; height: .65em; margin: .2em 0 auto;
      border: solid; border-width: 1.5px 1.5px 0 0; opacity: .55;
      background: linear-gradient(-45deg, #0000 42%, currentColor 0 58%, #0000 0);
    }
    &[dir=rtl] .lf-row > ::after { transform: scaleX(-1); }
    & .lf-links:has(> .lf-square) > .lf-row { flex: 100%; }
    ${framedHero('border: 1px solid var(--border); border-radius: var(--radius)')}`,
  // One sheet of glass over coloured spheres, with the picture on its edge.
  gradient: `
    & { --shadow: inset 0 1px ${tint('link-text', 40)}, 0 8px 20px -10px #0006; --pad: 10px; }
    ${masthead(1.9, 1.15, 1.15)}
    & .lf-scene {
      background: var(--scene, radial-gradient(circle at calc(50% + 170px) 90px, #c40f52, #a3128f 120px, #0000 121px),
        radial-gradient(circle at calc(50% - 190px) 470px, #0a62d0, #3a1fb8 150px, #0000 151px));
    }
    ${ROUND} .lf-column {
      margin-top: 48px; padding: 0 14px 14px; border-radius: calc(var(--radius) + 10px); box-shadow: inset 0 0 0 1px ${tint('text', 35)}, 0 30px 60px -20px #0008;
      -webkit-backdrop-filter: blur(28px); backdrop-filter: blur(28px);
    }
    &[data-columns] .lf-column > .lf-links { margin-top: 14px; }
    ${ROUND} .lf-picture { margin-top: -60px; box-shadow: 0 0 0 6px ${tint('text', 25)}; }
    ${framedHero(`border-radius: calc(var(--radius) + 10px); box-shadow: 0 0 0 6px ${tint('text', 25)}`)}
    ${SOLID_INITIAL}`,
  // A masthead over a numbered index.
  minimal: `
    & { --wider: .88; counter-reset: row; }
    &[data-bare] { --inset: .15em; --pad: 12px 0; }
    ${masthead(4.2, 0.98, 0.8)}
    ${HERO} h1 { --name-size: 3.4em; }
    & .lf-head h1 { font-weight: var(--weight); letter-spacing: -.05em; }
    & .lf-profile h1 { margin-bottom: 10px; }
    & .lf-picture { width: 56px; height: 56px; margin-bottom: 28px; font-size: 26px; font-weight: 400; }
    & .lf-socials { font-size: 19px; }
    & :is(.lf-link, .lf-card) { border-width: var(--border-width) 0 0; }
    & .lf-square .lf-link { border-width: var(--border-width); }
    & .lf-tiles .lf-card { --pad: 0px; border: 0; }
    &[data-align=center] { --inset: 2.2em; }
    & .lf-row { position: relative; counter-increment: row; }
    &:not([data-align=center]) .lf-row .lf-link { --end: 2.2em; }
    & .lf-row .lf-title { font-size: 1.3em; letter-spacing: -.02em; line-height: 1.2; }
    & .lf-row::after {
      content: counter(row, decimal-leading-zero); position: absolute; top: calc(50% - .6em); inset-inline-end: min(var(--inset, 1em), 1em);
      color: var(--link-text); font-size: .75em; pointer-events: none;
    }
    & .lf-heading { margin-top: 1.8em; }
    & .lf-section > h2 { ${POSTER}; letter-spacing: .12em; }`,
  // Signs on a brick wall: the name hangs askew in its own tube, and the others take two colours in turn.
  neon: `
    & { --shadow: 0 0 10px ${tint('border', 55)}, inset 0 0 12px ${tint('border', 28)}; }
    ${masthead(1.9, 1.2, 1)}
    ${framedHero(`border: 3px solid; border-radius: var(--radius); box-shadow: 0 0 18px ${NEON}`)}
    & .lf-scene {
      --mortar: ${tint('text', 5)} 2px, #0000 0;
      background: var(--scene, radial-gradient(360px 300px at 50% 170px, ${tint('border', 11)}, #0000), linear-gradient(var(--mortar)) 0 0/1px 28px,
        conic-gradient(at 2px 50%, #0000 75%, ${tint('text', 5)} 0) 0 0/72px 56px, conic-gradient(at 2px 50%, #0000 75%, ${tint('text', 5)} 0) 36px 28px/72px 56px);
    }
    & .lf-head h1 { ${POSTER}; text-shadow: 0 0 6px ${NEON}, 0 0 26px ${NEON}; }
    & .lf-profile h1 {
      --beside: 44px; margin: 8px 0 14px; padding: 18px; border: 3px solid; border-radius: var(--radius);
      box-shadow: 0 0 18px ${NEON}, inset 0 0 18px ${NEON}; transform: rotate(-2.5deg);
    }
    & .lf-picture { width: 84px; height: 84px; box-shadow: 0 0 0 2px var(--border), 0 0 18px 2px var(--border); }
    & .lf-links > :nth-child(even):not(.lf-group) { --border: var(--text); --shadow: 0 0 12px ${NEON}, inset 0 0 7px ${NEON}; }
    & .lf-section > h2 { ${POSTER}; text-shadow: 0 0 14px ${NEON}; }`,
  // The picture floats on the waterline, and pebbles drift below it.
  ocean: `
    & { --shadow: 0 10px 20px -10px ${tint('link-text', 50)}; --pebble: calc(var(--radius)*1.7); }
    ${masthead(2.4, 1.05, 1.25)}
    ${HERO} { -webkit-mask: radial-gradient(36px 20px at 50% 0, #000 97%, #0000) 50% 100%/60px 20px repeat-x, linear-gradient(#000 0 0) 0 -19px no-repeat; }
    & .lf-hero.lf-hero > div { padding-bottom: 28px; }
    & .lf-scene { background: var(--scene, ${wave(0, 96)}, ${wave(40, 116)}, ${wave(75, 136)}); }
    ${ROUND} .lf-picture { width: 128px; height: 128px; margin-bottom: 16px; box-shadow: 0 0 0 6px var(--link); transform: rotate(-6deg); }
    ${SOLID_INITIAL}
    & .lf-row .lf-link { margin-inline: 0 9%; border-radius: var(--pebble) var(--pebble) var(--pebble) 4px; }
    & .lf-row:nth-child(even) .lf-link { margin-inline: 9% 0; border-radius: var(--pebble) 4px var(--pebble) var(--pebble); }
    & .lf-row .lf-icon { border-radius: 50%; }
    & .lf-section > h2 { padding-bottom: 6px; text-decoration: underline; text-decoration-style: wavy; text-decoration-thickness: 1.5px; text-underline-offset: 7px; }`,
  // A poster: the picture is the sun, the name the horizon, and the links stripes from edge to edge.
  sunset: `
    & { --shadow: 0 4px var(--border); --bleed: clamp(-20px, (100% - 401px)*20, 0px); contain: paint; }
    ${masthead(4.6, 1.02, 1.5)}
    & .lf-head h1 { ${POSTER}; }
    ${HERO} h1 { --name-size: 4.6em; }
    ${HERO} { margin-bottom: 18px; box-shadow: 0 6px var(--border), 0 12px ${tint('border', 55)}, 0 18px ${tint('border', 25)}; }
    ${ROUND} .lf-picture {
      width: 128px; height: 128px; margin: 48px 54px -24px; clip-path: inset(-60px -60px 16px);
      box-shadow: 0 0 0 18px #fffb, 0 0 0 36px var(--accent, #ffc247), 0 0 0 54px var(--border);
    }
    ${SOLID_INITIAL}
    ${ROUND} .lf-profile h1 { position: relative; padding-top: 10px; border-top: 4px solid; }
    &[data-align=center]:not([data-header]) .lf-picture + h1::before {
      content: ''; position: absolute; z-index: -1; inset: -220px -20px 100%;
      background: repeating-conic-gradient(at 50% 100%, #fff7 0 7.5deg, #0000 0 15deg); -webkit-mask: radial-gradient(55% 100% at bottom, #000 60%, #0000);
    }
    & .lf-links > .lf-card { flex: none; width: calc(100% - 2*var(--bleed)); margin-inline: var(--bleed); padding-inline: 20px; }
    & .lf-player .lf-link { margin-inline: var(--bleed); }
    & .lf-row .lf-link { margin-inline: var(--bleed); }
    & .lf-row .lf-title { ${CAPITALS}; letter-spacing: .05em; }
    & .lf-section > h2 { ${POSTER}; }`,
  // A signpost, whose arms point left and right.
  forest: `
    & { --shadow: inset 0 -4px ${tint('border', 80)}; --tip: 22px; }
    ${masthead(2.7, 1, 1.35)}
    ${HERO} { -webkit-mask: conic-gradient(from -35deg at bottom, #000 70deg, #0000 0) 50% 100%/20px 14px repeat-x, linear-gradient(#000 0 0) 0 -14px no-repeat; }
    & .lf-hero.lf-hero > div { padding-bottom: 24px; }
    & .lf-scene { background: var(--scene, ${pines(168, 208, 9)}, ${pines(104, 128, 11)}); }
    ${pictureBeside(92, 'far')}
    & .lf-picture { border: 4px solid var(--link); }
    ${CUT_OUT}
    & .lf-row::before { content: ''; position: absolute; z-index: -1; inset: -7px calc(50% - 9px) calc(7px - var(--gap)); background: ${tint('border', 60)}; }
    & .lf-row .lf-link { --inset: 2em; margin: 0 0 0 5%; clip-path: polygon(0 0, calc(100% - var(--tip)) 0, 100% 50%, calc(100% - var(--tip)) 100%, 0 100%); }
    & .lf-row:nth-child(even) .lf-link { margin: 0 5% 0 0; clip-path: polygon(var(--tip) 0, 100% 0, 100% 100%, var(--tip) 100%, 0 50%); }
    & .lf-links .lf-row [data-icon] { --start: 4.6em; }
    & .lf-row .lf-icon { inset-inline-start: 1.4em; }`,
  // A stage door's arch, and a ticket for each link.
  purple: `
    & { --shadow: inset 0 0 14px ${tint('border', 70)}; --stub: calc(100% - 3em); }
    ${masthead(2.7, 1.05, 1.45)}
    &[data-header=photo] .lf-hero.lf-hero { margin: -12px 8px 8px; border-radius: 200px 200px 0 0; outline: 1px solid var(--border); outline-offset: 7px; }
    &[dir=rtl] { --stub: 3em; }
    ${ROUND} .lf-picture {
      width: 140px; height: 176px; margin: 0 8px 16px; border-radius: var(--picture-radius) var(--picture-radius) 0 0/calc(var(--picture-radius)*.8);
      outline: 1px solid var(--border); outline-offset: 7px; box-shadow: 0 0 70px ${tint('border', 45)};
    }
    ${CUT_OUT}
    & .lf-links .lf-row .lf-link { --end: 4em; -webkit-mask: ${notch('0')}, ${notch('100%')}; }
    & .lf-row::after {
      content: '✦'; position: absolute; inset-block: 11px; inset-inline-end: 0; display: grid; place-items: center; width: 3em;
      border-inline-start: 1px dashed; color: var(--link-text); pointer-events: none;
    }`,
  // A card with a lace edge and a picture pinned to it, over stitched ribbons.
  rose: `
    & { --shadow: 0 8px 16px -8px ${tint('link', 70)}; }
    ${masthead(2.1, 1.1, 1.35)}
    &[data-header=photo] .lf-hero.lf-hero { margin: -16px 0 8px; border: 8px solid #fff; border-radius: 2px; box-shadow: 0 4px 12px #0003; transform: rotate(-1.5deg); }
    & .lf-links > .lf-card { border-radius: var(--radius) 0; ${STITCHES}; }
    & .lf-scene {
      --dot: radial-gradient(${tint('border', 70)} 2px, transparent 2.5px);
      background: var(--scene, var(--dot) 0 0/28px 28px, var(--dot) 14px 14px/28px 28px);
    }
    &[data-card]:not([data-header]) .lf-profile { margin: 24px 6px 32px; outline: 14px dotted var(--card); outline-offset: -7px; }
    &[data-card]:not([data-header]) .lf-picture { margin-top: -56px; }
    ${ROUND} .lf-picture { border: 6px solid #fff; box-shadow: 0 4px 12px #0003; transform: rotate(5deg); }
    ${SOLID_INITIAL}
    & .lf-row .lf-link { border-radius: var(--radius) 0; }
    & .lf-row .lf-link:not(:focus-visible) { ${STITCHES}; }
    & .lf-row .lf-icon { transform: scale(.8); }`,
  // An access pass with a bar code, and slabs with hard shadows.
  cyberpunk: `
    & { --shadow: 5px 5px var(--border); --inset: 1em; }
    ${masthead(3, 0.95, 1.15)}
    ${HERO} { clip-path: polygon(0 0, 100% 0, 100% 100%, 62% 100%, calc(62% - 14px) calc(100% - 14px), 0 calc(100% - 14px)); }
    & .lf-hero.lf-hero > div { padding-bottom: 26px; }
    ${HERO} h1 { --name-size: 3em; }
    & .lf-scene {
      --line: ${tint('text', 7)} 1px, transparent 0;
      background: repeating-linear-gradient(-45deg, var(--text) 0 12px, transparent 0 24px) 0 0/100% 14px no-repeat,
        linear-gradient(var(--line)) 0 0/32px 32px, linear-gradient(90deg, var(--line)) 0 0/32px 32px;
    }
    & .lf-head h1 { ${POSTER}; letter-spacing: -.05em; }
    ${ROUND} .lf-head .lf-profile { position: relative; margin-bottom: 24px; padding: 16px 16px 6px; border: 3px solid; }
    &[data-align=left]:not([data-header]) .lf-profile::after {
      content: ''; order: -1; align-self: flex-end; width: 35%; height: 32px; margin-bottom: var(--under, 0);
      background: repeating-linear-gradient(90deg, currentColor 0 2px, #0000 0 5px, currentColor 0 10px, #0000 0 12px, currentColor 0 13px, #0000 0 17px);
    }
    ${ROUND} .lf-share + .lf-column .lf-head .lf-profile { margin-top: 28px; }
    ${ROUND} .lf-profile:has(.lf-picture) { --under: -40px; }
    & .lf-picture { width: 88px; height: 88px; margin-bottom: 12px; box-shadow: 5px 5px var(--border); }
    & .lf-title { ${CAPITALS}; letter-spacing: .06em; }
    & .lf-row .lf-link { border-inline-start: calc(var(--border-width) + 8px) solid var(--accent, #19e3f0); }
    & .lf-section > h2 { ${POSTER}; }
    & .lf-section > h2::before { content: '// '; }`,
  // A menu card: a frame, ruled headings, and dots that lead to the price.
  // The dots run against the text, so that they stay put when its font arrives.
  vintage: `
    & { --pad: 9px; --inset: 1em; --wider: 1.1; padding-inline: 32px; }
    &[data-bare] .lf-row { --inset: .1em; }
    ${masthead(1.9, 1.1, 0.9)}
    & .lf-scene { inset: 10px; border: 4px double ${tint('border', 75)}; box-shadow: 0 0 0 10px ${tint('border', 10)}, inset 0 0 70px ${tint('border', 22)}; }
    & .lf-head h1 { ${POSTER}; letter-spacing: .06em; }
    & .lf-profile h1 { margin: 6px 0; padding: 12px 0; border-block: 4px double var(--border); }
    &[data-header] .lf-hero { margin-top: -8px; }
    &[data-header] .lf-hero h1 { --name-size: 1.45em; }
    &[data-header] .lf-share { top: 40px; inset-inline-end: 40px; }
    & .lf-picture { width: 84px; filter: sepia(.55); outline: 1px solid var(--border); outline-offset: 3px; }
    & .lf-links .lf-row > .lf-link {
      --end: var(--inset); flex-flow: wrap; align-items: baseline; align-content: center; justify-content: start; gap: 0 8px;
      min-height: 44px; padding-block: .3em; border-width: 0; text-align: start;
    }
    &[data-align=right] .lf-links .lf-row > .lf-link { flex-direction: row-reverse; text-align: end; }
    & .lf-row .lf-link::after { content: ''; flex: 1; order: 1; border-bottom: calc(var(--border-width) + 1px) dotted var(--border); line-height: .8; direction: rtl; }
    &[dir=rtl] .lf-row .lf-link::after { direction: ltr; }
    &:not([data-align=right]) .lf-row .lf-link:not(:has(.lf-price))::after { content: '‹' / ''; }
    & .lf-links .lf-row > [data-icon] { --start: 2.6em; }
    & .lf-row .lf-icon { top: calc(50% - 1.35em); font-size: .72em; }
    & .lf-row .lf-title { max-width: 80%; line-height: 1.25; }
    & .lf-row .lf-price { order: 2; }
    & .lf-row .lf-description { order: 3; width: 100%; }
    & .lf-section > h2 { ${POSTER}; padding-block: 4px; border-block: 1px solid var(--border); letter-spacing: .16em; }`,
};

export const themeCss = (id: ThemeId) => CUSTOM_CSS[id].replaceAll('&', `.lf[data-theme=${id}]`);

/** `--text` suits the page's background. A photo header has no card, and a banner's initial stands outside it. */
export const CARD_TEXT_CSS = `
.lf[data-card]:not([data-header=photo]) .lf-profile, .lf[data-card] .lf-foot a { color: var(--card-text); }
.lf[data-card] .lf-profile a:focus-visible { outline-color: currentColor; }
.lf[data-card]:not([data-header]) div.lf-picture { background: ${tint('card-text', 10)}; }
.lf[data-card]:not([data-header]) .lf-share { background: var(--card); color: var(--card-text); }
.lf[data-card][data-header=banner] div.lf-picture { color: var(--text); }`;

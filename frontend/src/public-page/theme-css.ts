import type { ThemeId } from '@domain/theme/themes';
import { fontStack } from './font-faces';
import { tint } from './page-css';

// Not small caps: Chromium leaves `size-adjust` out of those, so they would move when the font arrives.
const UPPERCASE = `text-transform: uppercase; font-family: ${fontStack('capitals')}`;

const pines = (width: number, height: number, strength: number) =>
  `conic-gradient(from 158deg at 50% 0, ${tint('border', strength)} 44deg, transparent 0) 0 100%/${width}px ${height}px repeat-x`;

const wave = (offset: number, bottom: number) =>
  `radial-gradient(70px 44px at 50% 0, transparent 98%, ${tint('link', 30)}) ${offset}px 100%/120px ${bottom}px repeat-x`;

/**
 * Each built-in theme's own CSS, on top of its settings. `&` is the page. Creators cannot write any.
 * A scene that reaches behind text is listed in `scenery.ts`, and `--scene` can take it away.
 */
const CUSTOM_CSS: Record<ThemeId, string> = {
  default: '',
  dark: `
    & { --shadow: inset 0 1px ${tint('link-text', 7)}, 0 8px 20px -8px #000; }
    & .lf-scene { background: var(--scene, radial-gradient(420px 280px at 50% 0, ${tint('text', 11)}, transparent)); }
    & .lf-picture { box-shadow: 0 0 0 1px var(--border); }`,
  gradient: `
    & .lf-scene {
      background: var(--scene, radial-gradient(circle at 92% 6%, ${tint('text', 7)} 130px, transparent 131px),
        radial-gradient(circle at 0 88%, ${tint('text', 5)} 170px, transparent 171px));
    }
    & :is(.lf-link, .lf-card) { backdrop-filter: blur(12px); }
    & .lf-picture { box-shadow: 0 0 0 5px ${tint('text', 25)}; }`,
  minimal: `
    & { --inset: .15em; --pad: 12px 0; }
    & h1 { --name-size: 2.3em; font-weight: var(--weight); letter-spacing: -.035em; }
    & .lf-picture { width: 72px; height: 72px; font-size: 32px; font-weight: 400; }
    & :is(.lf-link, .lf-card) { border-width: var(--border-width) 0 0; }
    & .lf-tiles .lf-card { --pad: 0px; border: 0; }
    &[data-align=center] { --inset: 2em; }
    &:not([data-align=center]) .lf-link:not([data-player], [data-featured], summary) { --end: 2em; }
    & .lf-link:not([data-player], [data-featured], summary)::after {
      content: ''; position: absolute; inset-inline-end: .4em; width: .5em; height: .5em;
      border: solid; border-width: 1.5px 1.5px 0 0; transform: rotate(45deg);
    }`,
  neon: `
    & { --shadow: 0 0 10px ${tint('border', 55)}, inset 0 0 12px ${tint('border', 28)}; }
    & .lf-scene {
      background: var(--scene, radial-gradient(360px 300px at 50% 90px, #ff2bd62b, transparent),
        radial-gradient(520px 240px at 50% 100%, ${tint('border', 16)}, transparent));
    }
    & h1 { --letter: .84; ${UPPERCASE}; letter-spacing: .1em; text-shadow: 0 0 6px #ff2bd6, 0 0 26px #ff2bd6; }
    & .lf-picture { box-shadow: 0 0 0 2px var(--text), 0 0 22px 4px #ff2bd6; }`,
  ocean: `
    & { --shadow: 0 10px 20px -10px ${tint('link-text', 50)}; }
    & .lf-scene { background: var(--scene, ${wave(0, 190)}, ${wave(45, 140)}, ${wave(85, 92)}); }
    & .lf-picture { box-shadow: 0 0 0 5px var(--link), 0 0 0 12px ${tint('link', 45)}; }`,
  sunset: `
    & { --shadow: 0 5px ${tint('border', 70)}; }
    & .lf-scene {
      background: var(--scene, radial-gradient(circle at 50% 100%, #ffe9b0c0 130px, #ffe9b059 131px 190px, #ffe9b02e 191px 260px, transparent 261px));
    }
    & .lf-picture { box-shadow: 0 0 0 6px #fff6d9, 0 0 44px 14px #fff3c4; }`,
  forest: `
    & { --shadow: 0 4px var(--border); }
    & .lf-scene { background: var(--scene, ${pines(168, 208, 9)}, ${pines(104, 128, 11)}); }
    & .lf-picture { outline: 2px solid var(--border); outline-offset: 4px; }`,
  purple: `
    & { --shadow: 0 8px 24px -10px var(--border); }
    & .lf-picture { box-shadow: 0 0 0 2px var(--border), 0 0 0 14px ${tint('border', 14)}, 0 0 0 30px ${tint('border', 7)}; }
    & .lf-profile .lf-picture { margin-bottom: 22px; }`,
  rose: `
    & { --shadow: 0 8px 16px -8px ${tint('link', 70)}; }
    & .lf-scene {
      --dot: radial-gradient(${tint('border', 70)} 2px, transparent 2.5px);
      background: var(--scene, var(--dot) 0 0/28px 28px, var(--dot) 14px 14px/28px 28px);
    }
    &[data-card] .lf-profile { outline: 1px solid var(--border); outline-offset: -8px; }
    & .lf-picture { outline: 3px dotted var(--border); outline-offset: 4px; }`,
  cyberpunk: `
    & { --shadow: 5px 5px var(--border); }
    & .lf-scene {
      --stripes: repeating-linear-gradient(-45deg, var(--text) 0 12px, transparent 0 24px);
      --line: ${tint('text', 7)} 1px, transparent 0;
      background: var(--stripes) 0 0/100% 14px no-repeat, linear-gradient(var(--line)) 0 0/32px 32px,
        linear-gradient(90deg, var(--line)) 0 0/32px 32px;
    }
    & h1 { --name-size: 2.2em; --letter: .74; ${UPPERCASE}; transform: skewX(-8deg); text-shadow: 2px 2px #19e3f0; }
    & .lf-title { ${UPPERCASE}; letter-spacing: .06em; }
    & .lf-picture { box-shadow: 0 0 0 3px var(--text), 8px 8px var(--border); }`,
  vintage: `
    & { --pad: 9px; padding-inline: 32px; }
    & .lf-scene { inset: 10px; border: 4px double ${tint('border', 75)}; box-shadow: 0 0 0 10px ${tint('border', 10)}, inset 0 0 70px ${tint('border', 22)}; }
    & h1 { --name-size: 1.4em; --letter: .82; ${UPPERCASE}; letter-spacing: .08em; }
    &[data-header] .lf-hero { margin-top: -8px; }
&[data-header] .lf-hero h1 { --name-size: 1.45em; }
&[data-header] .lf-share { top: 40px; inset-inline-end: 40px; }
& h1::after { content: ''; display: block; height: 5px; margin-top: 8px; border-block: 1px solid var(--border); }
    & :is(.lf-link, .lf-card) { border-style: double; }
    & .lf-title { ${UPPERCASE}; letter-spacing: .06em; }
    & :not([data-featured]) > .lf-title { font-size: .85em; }
    & .lf-picture { filter: sepia(.55); outline: 4px double var(--border); outline-offset: 3px; }`,
};

export const themeCss = (id: ThemeId) => CUSTOM_CSS[id].replaceAll('&', `.lf[data-theme=${id}]`);

/** `--text` suits the page's background. A photo header has no card, and a banner's initial stands outside it. */
export const CARD_TEXT_CSS = `
.lf[data-card]:not([data-header=photo]) .lf-profile, .lf[data-card] .lf-foot a { color: var(--card-text); }
.lf[data-card] .lf-profile a:focus-visible { outline-color: currentColor; }
.lf[data-card]:not([data-header]) div.lf-picture { background: ${tint('card-text', 10)}; }
.lf[data-card]:not([data-header]) .lf-share { background: var(--card); color: var(--card-text); }
.lf[data-card][data-header=banner] div.lf-picture { color: var(--text); }`;

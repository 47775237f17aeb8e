import type { PublicView } from '@domain/page/public-view';
import { parseColor, toHex } from '@domain/theme/color';
import type { ThemeSettings } from '@domain/theme/settings';
import { settingsOf } from '@domain/theme/theme-choice';
import type { Style } from './context';
import { fontStack } from './font-faces';

/** A tint of one of the theme's colours, so that decoration follows the creator's changes. */
export const tint = (name: string, percent: number) => `color-mix(in srgb, var(--${name}) ${percent}%, transparent)`;

/** Works out each tint from a page's custom properties, as Safari has `color-mix` only from 16.2. */
export const withFixedTints = (css: string, variables: object) =>
  css.replace(
    /color-mix\(in srgb, var\((--[\w-]+)\) (\d+)%, transparent\)/g,
    (_tint, name: string, percent: string) => {
      const [red, green, blue, opacity] = parseColor((variables as Partial<Record<string, string>>)[name] ?? '') ?? [
        0, 0, 0, 0,
      ];
      return toHex([red, green, blue, (opacity * Number(percent)) / 100]);
    },
  );

/**
 * Sized by its container, not the window, so that it also fits the app's previews. It must be whole in Safari 15.0,
 * which has no `overflow: clip`, `overflow-wrap: anywhere` or container units.
 *
 * A name shrinks until its longest word fits: a theme sets `--name-size`, `--wider` if it widens the letters,
 * and `--beside` for what takes room on the name's line.
 * A link's padding makes room for what stands beside its text: a theme sets `--inset`, never the padding.
 */
const BASE_CSS = `
.lf, .lf * { box-sizing: border-box; margin: 0; padding: 0; }
.lf {
  position: relative; isolation: isolate;
  display: flex; flex-direction: column; align-items: center;
  min-height: var(--screen-height, 100vh); padding: 40px 20px 20px;
  background: var(--gradient) var(--background); color: var(--text);
  font: var(--weight) var(--size)/1.45 ${fontStack('text')};
  text-align: var(--align); word-break: break-word; text-rendering: geometricPrecision;
}
.lf a { color: inherit; text-decoration: none; }
.lf a:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
.lf ul { list-style: none; }
.lf-scene { position: absolute; inset: 0; z-index: -1; }
.lf .lf-column { width: 100%; max-width: var(--width); margin-bottom: auto; }
.lf .lf-profile {
  display: flex; flex-direction: column; align-items: var(--justify); gap: 8px;
  container-type: inline-size; margin-bottom: 16px; padding: 16px 0 8px; border-radius: var(--radius); background: var(--card);
}
.lf[data-card] .lf-profile { margin-bottom: 24px; padding: 28px 24px 20px; }
.lf .lf-picture {
  display: grid; place-items: center; width: 104px; height: 104px; margin-bottom: 8px;
  border-radius: var(--picture-radius); object-fit: cover; font: 700 44px/1 ${fontStack('heading')};
}
.lf div.lf-picture { background: ${tint('text', 10)}; }
.lf h1 { width: 100%; font: 700 min(var(--name-size, 1.65em), 2.2em)/var(--leading, 1.2) ${fontStack('heading')}; color: inherit; letter-spacing: -.01em; }
@supports (width: 1cqi) {
  .lf h1 { font-size: clamp(.75em, (100cqi - var(--beside, 0px))/var(--letters)/var(--letter)/var(--wider, 1), var(--name-size, 1.65em)); }
}
.lf-bio { max-width: min(100%, 30em); font-weight: min(var(--weight), 500); white-space: pre-line; text-wrap: balance; }
.lf .lf-socials { display: flex; flex-wrap: wrap; justify-content: var(--justify); margin: 0 -10px; font-size: 24px; }
.lf .lf-socials a { display: grid; place-items: center; width: 44px; height: 44px; border-radius: 50%; }
.lf .lf-socials a:hover { background: ${tint('text', 12)}; }
.lf-links { display: flex; flex-wrap: wrap; gap: var(--gap); }
.lf-links > li { width: 100%; min-width: 0; }
.lf .lf-link {
  position: relative; display: flex; flex-direction: column; justify-content: center; gap: 2px;
  --start: var(--inset, 1.4em); --end: var(--inset, 1.4em);
  min-height: 3.6em; padding-block: .8em; padding-inline: var(--start) var(--end); background: var(--link); color: var(--link-text);
  border: var(--border-width) solid var(--border); border-radius: var(--radius);
}
.lf-description { font-size: .85em; font-weight: 400; }
.lf[data-shadow] .lf-link { box-shadow: var(--shadow, 0 1px 2px #0000000f, 0 6px 16px -6px #00000029); }
.lf .lf-foot { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; margin-top: 56px; font-size: 13px; font-weight: 400; }
.lf .lf-foot a { padding: 8px 14px; border-radius: 20px; background: var(--card); }
.lf .lf-foot a:hover { text-decoration: underline; }`;

/** The photo is larger than its frame, which hides the edges that blurring fades. */
const PHOTO_CSS = `
.lf-photo-frame { position: sticky; top: 0; height: var(--screen-height, 100vh); max-height: 100%; overflow: hidden; }
.lf-photo {
  position: absolute; inset: -3%;
  background: var(--image) center/cover; opacity: var(--image-opacity); filter: blur(var(--image-blur));
}`;

const PARTICLES_CSS = `
.lf-particles { position: absolute; inset: 0; overflow: hidden; }
.lf-particles i {
  position: absolute; width: 4px; height: 4px; border-radius: 50%; opacity: .5;
  background: var(--text); box-shadow: 0 0 8px 1px var(--text), 90px -130px 2px;
}
.lf-particles i:nth-child(3n) { width: 2px; height: 2px; opacity: .8; --drift: 11s; }
@media (prefers-reduced-motion: no-preference) {
  .lf[data-animated] .lf-particles i { animation: lf-drift var(--drift, 7s) ease-in-out infinite alternate; }
}
@keyframes lf-drift { to { transform: translate(14px, -48px); opacity: .1; } }`;

const MOTION_CSS = `
@media (prefers-reduced-motion: no-preference) {
  .lf[data-animated] .lf-link { transition: transform .18s, box-shadow .18s; }
  .lf[data-animated] .lf-links > li { animation: var(--entrance, lf-rise) .5s cubic-bezier(.2, .7, .2, 1) backwards; }
  .lf[data-animated] .lf-links > li:nth-child(2) { animation-duration: .65s; }
  .lf[data-animated] .lf-links > li:nth-child(n+3) { animation-duration: .8s; }
}
@keyframes lf-rise { from { transform: translateY(16px); } }`;

const SHARE_CSS = `
.lf .lf-share {
  position: absolute; z-index: 1; top: 18px; inset-inline-end: 18px; display: flex; align-items: center; gap: 6px; padding: 11px;
  border: 0; border-radius: 20px; background: ${tint('text', 10)}; color: inherit; font: inherit; font-size: 18px; cursor: pointer;
}
.lf[data-align=right]:not([data-header]) .lf-share { inset-inline: 18px auto; }
.lf .lf-share output { font-size: 13px; line-height: 1; }
.lf .lf-share :empty:not(path) { position: absolute; }
@media (scripting: none) { .lf .lf-share { display: none; } }`;

export const NOTE_CSS =
  '.lf .lf-note { margin: -20px 0 8px; padding: 4px 12px; border-radius: 20px; background: #1c2523; color: #fff; font-size: 13px; }';

const HOVER_EFFECTS = {
  scale: 'transform: scale(1.02)',
  slide: 'transform: translateX(4px)',
  glow: 'box-shadow: var(--glow,) 0 0 20px var(--border)',
};

const setting = (isOn: (settings: ThemeSettings) => boolean) => (view: PublicView) => isOn(settingsOf(view.theme));

export const PAGE_STYLES: Style<PublicView>[] = [
  [BASE_CSS],
  ...Object.entries(HOVER_EFFECTS).map(([name, effect]): Style<PublicView> => [
    `.lf[data-hover=${name}] .lf-link:is(:hover, :focus-visible) { ${effect}; }`,
    setting(({ linkHoverEffect }) => linkHoverEffect === name),
  ]),
  [MOTION_CSS, setting(({ animations }) => animations)],
  [PHOTO_CSS, setting(({ backgroundType }) => backgroundType === 'image')],
  [PARTICLES_CSS, setting(({ particles }) => particles)],
  [SHARE_CSS, ({ showShare }) => showShare],
  [NOTE_CSS, ({ isSample }) => isSample],
  [
    '.lf .lf-verified { display: inline; width: .75em; height: .75em; margin-inline-start: .3em; vertical-align: -.02em; }',
    ({ isVerified }) => isVerified,
  ],
];

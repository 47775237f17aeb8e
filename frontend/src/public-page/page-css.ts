import { fontStack } from './font-faces';

/** A tint of one of the theme's colours, so that decoration follows the creator's changes. */
export const tint = (name: string, percent: number) => `color-mix(in srgb, var(--${name}) ${percent}%, transparent)`;

/**
 * Sized by its container, not the window, so that it also fits the app's previews.
 *
 * A name shrinks until its longest word fits: a theme sets `--name-size`, and `--letter` if its letters are wider.
 * A link's padding makes room for what stands beside its text: a theme sets `--inset`, never the padding.
 */
export const PAGE_CSS = `
.lf, .lf * { box-sizing: border-box; margin: 0; padding: 0; }
.lf {
  position: relative; isolation: isolate; overflow: clip;
  display: flex; flex-direction: column; align-items: center;
  min-height: var(--screen-height, 100vh); padding: 40px 20px 20px;
  background: var(--gradient) var(--background); color: var(--text);
  font: var(--weight) var(--size)/1.45 ${fontStack('text')};
  text-align: var(--align); overflow-wrap: anywhere; text-rendering: geometricPrecision;
}
.lf a { color: inherit; text-decoration: none; }
.lf a:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
.lf ul { list-style: none; }
.lf-scene { position: absolute; inset: 0; z-index: -1; }
.lf-scene::before, .lf-scene::after { position: absolute; }
.lf-photo {
  position: sticky; top: 0; height: var(--screen-height, 100vh); transform: scale(1.06);
  background: var(--image) center/cover; opacity: var(--image-opacity); filter: blur(var(--image-blur));
}
.lf-particle {
  position: absolute; width: 4px; height: 4px; border-radius: 50%; opacity: .5;
  background: var(--text); box-shadow: 0 0 8px 1px var(--text);
}
.lf-particle:nth-child(3n) { width: 2px; height: 2px; opacity: .8; }
.lf .lf-column { width: 100%; max-width: var(--width); margin-bottom: auto; }
.lf .lf-profile {
  display: flex; flex-direction: column; align-items: var(--justify); gap: 8px;
  container-type: inline-size; margin-bottom: 16px; padding: 16px 0 8px; border-radius: var(--radius); background: var(--card);
}
.lf[data-card] .lf-profile { margin-bottom: 24px; padding: 28px 24px 20px; }
.lf .lf-picture {
  display: grid; place-items: center; width: 104px; height: 104px; margin-bottom: 8px;
  border-radius: var(--picture-radius); object-fit: cover; font-size: 44px; font-weight: 700; line-height: 1;
}
.lf div.lf-picture { background: ${tint('text', 10)}; }
.lf h1 { max-width: 100%; font: 700 var(--name-size, 1.65em)/1.2 ${fontStack('text')}; color: inherit; letter-spacing: -.01em; }
@supports (width: 1cqi) {
  .lf h1 { font-size: clamp(.75em, 100cqi / var(--letters) / var(--letter, .62), var(--name-size, 1.65em)); }
}
.lf .lf-verified { display: inline; width: .75em; height: .75em; margin-inline-start: .3em; vertical-align: -.02em; }
.lf-bio { max-width: min(100%, 30em); font-weight: min(var(--weight), 500); white-space: pre-line; text-wrap: balance; }
.lf .lf-socials { display: flex; flex-wrap: wrap; justify-content: var(--justify); margin: 0 -10px; font-size: 24px; }
.lf .lf-socials a { display: grid; place-items: center; width: 44px; height: 44px; border-radius: 50%; }
.lf .lf-socials a:hover { background: ${tint('text', 12)}; }
.lf-links { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap); }
.lf .lf-link {
  position: relative; display: flex; flex-direction: column; justify-content: center; gap: 2px;
  --left: var(--inset, 1.4em); --right: var(--inset, 1.4em);
  min-height: 3.6em; padding: .8em var(--right) .8em var(--left); background: var(--link); color: var(--link-text);
  border: var(--border-width) solid var(--border); border-radius: var(--radius);
}
.lf .lf-link[data-icon] { --left: 3.8em; }
.lf[data-align=center] .lf-link[data-icon] { --right: clamp(2em, 100% - 15em, 3.8em); }
.lf[data-align] .lf-link[data-player] { --right: 3.8em; }
.lf[data-align=center] .lf-link[data-player] { --left: 3.8em; }
.lf-icon {
  position: absolute; left: min(.45em, var(--inset, .45em)); display: grid; place-items: center; width: 2.7em; height: 2.7em;
  border-radius: max(0px, var(--radius) - .35em); object-fit: cover;
}
.lf-description { font-size: .85em; font-weight: 400; }
.lf-icon span { font-size: 1.5em; }
.lf .lf-heading { margin-top: .7em; }
.lf h2 { font: 700 1.15em/1.3 ${fontStack('text')}; color: inherit; }
.lf .lf-link[data-featured] { min-height: 7em; padding-block: 1.1em; }
.lf [data-featured] .lf-title { font-size: 1.3em; font-weight: 700; line-height: 1.25; }
.lf [data-featured] .lf-icon { position: static; align-self: var(--justify); width: auto; height: auto; font-size: 1.6em; }
.lf .lf-cover {
  --corner: max(0px, var(--radius) - var(--border-width));
  width: calc(100% + var(--left) + var(--right)); margin: -1.1em 0 .9em calc(-1 * var(--left));
  border-radius: var(--corner) var(--corner) 0 0; aspect-ratio: 16/9; object-fit: cover;
}
.lf-play::after {
  content: ''; position: absolute; top: 0; right: 1.7em; bottom: 0; width: 1.1em; height: 1.2em; margin: auto;
  background: currentColor; clip-path: polygon(0 0, 100% 50%, 0 100%);
}
[aria-expanded=true] > .lf-play::after { clip-path: inset(10% 5%); }
.lf iframe { display: block; width: 100%; margin-top: 8px; border: 0; border-radius: min(var(--radius), 12px); aspect-ratio: 16/9; }
.lf[data-shadow] .lf-link { box-shadow: var(--shadow, 0 1px 2px #0000000f, 0 6px 16px -6px #00000029); }
.lf[data-hover=scale] .lf-link:is(:hover, :focus-visible) { transform: scale(1.02); }
.lf[data-hover=slide] .lf-link:is(:hover, :focus-visible) { transform: translateX(4px); }
.lf[data-hover=glow] .lf-link:is(:hover, :focus-visible) { box-shadow: 0 0 20px var(--border); }
.lf .lf-sample { margin: -20px 0 8px; padding: 4px 12px; border-radius: 20px; background: #1c2523; color: #fff; font-size: 13px; }
.lf .lf-badge {
  margin-top: 56px; padding: 8px 14px; border-radius: 20px; font-size: 13px; font-weight: 400;
  background: var(--card);
}
.lf .lf-badge:hover { text-decoration: underline; }
@media (prefers-reduced-motion: no-preference) {
  .lf[data-animated] .lf-link { transition: transform .18s, box-shadow .18s; }
  .lf[data-animated] .lf-links li { animation: var(--entrance, lf-rise) .5s cubic-bezier(.2, .7, .2, 1) backwards; }
  .lf[data-animated] .lf-links li:nth-child(2) { animation-duration: .65s; }
  .lf[data-animated] .lf-links li:nth-child(n + 3) { animation-duration: .8s; }
  .lf[data-animated] .lf-particle { animation: lf-drift 7s ease-in-out infinite alternate; }
}
@keyframes lf-rise { from { transform: translateY(16px); } }
@keyframes lf-drift { to { transform: translate(14px, -48px); opacity: .1; } }
`;

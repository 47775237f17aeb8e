import type { ReactNode } from 'react';
import { asTyped } from '../as-typed';
import { fontStack } from '../font-faces';
import { OutlineIcon, type OutlineName } from '../icons';
import { tint } from '../page-css';

/** A surface in the links' colours, for a block that holds more than a title. */
export const CARD_CSS = `
.lf .lf-card {
  --corner: min(var(--radius), 20px); --soft: ${tint('link-text', 12)};
  position: relative; display: block; padding: var(--pad, 12px); border: var(--border-width) solid var(--border);
  border-radius: var(--corner); background: var(--link); color: var(--link-text);
  font-size: min(1em, 16px); font-weight: 400; line-height: 1.3; text-align: start;
}
.lf[data-shadow] .lf-card { box-shadow: var(--shadow, 0 1px 2px #0000000f, 0 6px 16px -6px #00000029); }
.lf .lf-card h2 { font-size: 1.06em; letter-spacing: 0; }
.lf .lf-card :is(a, button, input, summary):focus-visible { outline: 2px solid var(--link-text); outline-offset: 1px; }
.lf:has(.lf-card) .lf-links { gap: min(var(--gap), 14px); }
.lf:has(.lf-card) .lf-foot { margin-top: 16px; }
.lf:has(.lf-card):not([data-card]) .lf-profile { margin-bottom: 4px; padding-top: 0; }`;

/** A card's main action, in its colours reversed. */
export const PILL_CSS = `
.lf .lf-card .lf-pill {
  flex: none; padding: 7px 12px; border: 0; border-radius: var(--radius); background: var(--link-text); color: var(--on-link-text);
  font: inherit; font-size: 13px; font-weight: 700; cursor: pointer; white-space: nowrap;
}`;

export const ICON_CSS = `
.lf .lf-link[data-icon] { --start: 3.8em; }
.lf[data-align=center] .lf-link[data-icon] { --end: clamp(2em, 100% - 15em, 3.8em); }
.lf-icon {
  position: absolute; inset-inline-start: min(.45em, var(--inset, .45em)); display: grid; place-items: center; width: 2.7em; height: 2.7em;
  border-radius: max(0px, var(--radius) - .35em); object-fit: cover;
}
.lf-icon > * { font-size: 1.5em; }`;

export const HEADING_CSS = `.lf h2 { font: 700 1.15em/1.3 ${fontStack('heading')}; color: inherit; }`;

export const Title = ({ text }: { text: string }) => text && <h2 {...asTyped(text)} />;

export const Line = ({ className, text }: { className: string; text: string }) =>
  text && <span className={className} {...asTyped(text)} />;

export const Intro = ({ title, description }: { title: string; description: string }) => (
  <>
    <Title text={title} />
    <Line className="lf-description" text={description} />
  </>
);

/** Our words, followed by the creator's in a direction of their own. */
export function Details({ ours, theirs }: { ours: string[]; theirs: string }) {
  if (ours.length === 0) return <Line className="lf-description" text={theirs} />;
  return (
    <span className="lf-description">
      {[...ours, ...(theirs ? [''] : [])].join(' · ')}
      {theirs && <bdi {...asTyped(theirs)} />}
    </span>
  );
}

export function Icon({ children }: { children: ReactNode }) {
  return (
    <span className="lf-icon" aria-hidden="true">
      {children}
    </span>
  );
}

interface DownloadProps {
  id: string;
  href: string;
  icon: OutlineName;
  title: string;
  children: ReactNode;
}

/** A button like a link's, for a file of the page's own. */
export function Download({ id, href, icon, title, children }: DownloadProps) {
  return (
    <li className="lf-row">
      <a className="lf-link" href={href} data-link={id} data-icon="">
        <Icon>
          <OutlineIcon name={icon} />
        </Icon>
        <Line className="lf-title" text={title} />
        {children}
      </a>
    </li>
  );
}

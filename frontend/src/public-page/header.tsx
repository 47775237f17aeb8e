import type { CSSProperties } from 'react';
import { hasRightToLeft } from '@domain/language/direction';
import type { Header } from '@domain/page/page-fields';
import { platformOf, type PlatformId } from '@domain/page/platforms';
import type { PublicView } from '@domain/page/public-view';
import { firstCharacter } from '@domain/text';
import { settingsOf } from '@domain/theme/theme-choice';
import { asTyped } from './as-typed';
import { destination } from './attributes';
import type { PageContext, Style } from './context';
import { PlatformIcon, VerifiedIcon } from './icons';
import { linesOf } from './name-lines';
import { tint } from './page-css';

/** On a phone the picture reaches the screen's edges, unless the theme draws a frame there. */
const PICTURED_CSS = `
.lf[data-header] { container: page / inline-size; }
.lf[data-header] .lf-hero { position: relative; overflow: hidden; border-radius: min(var(--radius), 24px); background: ${tint('text', 12)}; }
.lf[data-header] .lf-hero img { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover; object-position: 50% 35%; }
.lf[data-header] .lf-note { position: absolute; z-index: 1; top: 24px; margin: 0; }
.lf[data-header] .lf-share { background: #000a; color: #fff; }
@container page (max-width: 440px) {
  .lf[data-header]:not([data-theme=vintage]) .lf-hero { margin: -40px -20px 0; border-radius: 0; }
}`;

const BANNER_CSS = `
.lf[data-header=banner] .lf-hero { aspect-ratio: 3; }
.lf[data-header=banner] .lf-profile { position: relative; }
.lf[data-header=banner][data-card] .lf-profile { margin-top: -16px; }
.lf[data-header=banner] .lf-profile .lf-picture { width: 88px; height: 88px; margin-top: -52px; border: 3px solid var(--background); }
.lf[data-header=banner] div.lf-picture { background: linear-gradient(${tint('text', 10)} 0 0) var(--background); }`;

// The shade is the text's own background, so it covers a name of any length.
const PHOTO_HEADER_CSS = `
.lf[data-header=photo] .lf-hero {
  display: grid; grid-template-columns: minmax(0, 1fr); align-items: end;
  min-height: min(76vw, 380px); min-height: min(76cqi, 380px);
}
.lf[data-header=photo] .lf-hero > div {
  position: relative; display: flex; flex-direction: column; align-items: var(--justify); gap: 4px; container-type: inline-size;
  margin-top: 90px; padding: 64px 20px 14px; background: linear-gradient(#0000, #0006 40px, #000000a6 70px); color: #fff;
}
.lf[data-header=photo] .lf-hero h1 { --name-size: 2.1em; }
.lf[data-header=photo] .lf-hero .lf-bio { font-size: min(1em, 15px); }
.lf[data-header=photo][data-theme] .lf-head .lf-profile { margin: 6px 0; padding: 0; background: none; outline: 0; }`;

const TWO_COLUMNS_CSS = `
.lf[data-columns] { container: page / inline-size; }
@container page (min-width: 860px) {
  .lf[data-columns] .lf-column {
    display: grid; grid-template-columns: 380px minmax(0, 1fr); align-items: start; gap: 48px;
    max-width: calc(var(--width) + 428px); margin-top: 24px;
  }
  .lf[data-columns] .lf-head { position: sticky; top: 64px; }
  .lf[data-columns][data-header=photo] .lf-hero { min-height: 475px; }
}`;

/** A photo header needs its photo. */
export const headerOf = ({ header, headerPictureId }: PublicView): Header =>
  header === 'photo' && !headerPictureId ? 'round' : header;

/** The picture that stands for a page, if it shows one. */
export function portraitOf(view: PublicView): string | null {
  if (headerOf(view) === 'photo') return view.headerPictureId;
  return settingsOf(view.theme).showProfileImage ? view.pictureId : null;
}

export const HEADER_STYLES: Style<PublicView>[] = [
  [PICTURED_CSS, (view) => headerOf(view) !== 'round'],
  [BANNER_CSS, (view) => headerOf(view) === 'banner'],
  [PHOTO_HEADER_CSS, (view) => headerOf(view) === 'photo'],
  // Arabic letters reach further above and below the line than a theme's tight leading allows.
  ['.lf h1[dir=rtl] { --leading: 1.35; }', ({ displayName }) => hasRightToLeft(displayName)],
  [TWO_COLUMNS_CSS, ({ hasTwoColumns }) => hasTwoColumns],
];

interface Props {
  page: PageContext;
}

export function PageHeader({ page }: Props) {
  const { view, pictureUrl } = page;
  const header = headerOf(view);
  const isPhoto = header === 'photo';
  return (
    <div className="lf-head">
      {header !== 'round' && (
        <div className="lf-hero">
          {view.headerPictureId && <img src={pictureUrl(view.headerPictureId)} alt="" />}
          {isPhoto && (
            <div>
              <Name page={page} />
            </div>
          )}
        </div>
      )}
      <div className="lf-profile">
        {!isPhoto && settingsOf(view.theme).showProfileImage && <Picture page={page} />}
        {!isPhoto && <Name page={page} />}
        <Socials page={page} />
      </div>
    </div>
  );
}

function Name({ page: { view, words } }: Props) {
  const { text, letters } = linesOf(view.displayName);
  const name = asTyped(text);
  return (
    <>
      <h1 dir={name.dir} style={{ '--letters': letters + (view.isVerified ? 2 : 0) } as CSSProperties}>
        {name.children}
        {view.isVerified && <VerifiedIcon label={words.verified} />}
      </h1>
      {settingsOf(view.theme).showBio && view.bio && <p className="lf-bio" {...asTyped(view.bio)} />}
    </>
  );
}

function Picture({ page: { view, pictureUrl } }: Props) {
  if (view.pictureId)
    return <img className="lf-picture" src={pictureUrl(view.pictureId)} alt="" width={104} height={104} />;
  return (
    <div className="lf-picture" aria-hidden="true">
      {firstCharacter(view.displayName).toUpperCase()}
    </div>
  );
}

function Socials({ page: { view, words } }: Props) {
  if (view.socialLinks.length === 0) return null;
  const labelOf = (platform: PlatformId) =>
    platform === 'website' || platform === 'email' || platform === 'phone'
      ? words[platform]
      : platformOf(platform).label;
  return (
    <ul className="lf-socials">
      {view.socialLinks.map((link) => (
        <li key={link.id}>
          <a aria-label={labelOf(link.platform)} {...destination(link, 'me')}>
            <PlatformIcon platform={link.platform} />
          </a>
        </li>
      ))}
    </ul>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { directionFor } from '@domain/language/languages';
import { pageWords } from '@domain/messages/page-words.generated';
import type { PublicView } from '@domain/page/public-view';
import { parseColor } from '@domain/theme/color';
import type { ThemeSettings } from '@domain/theme/settings';
import { settingsOf } from '@domain/theme/theme-choice';
import { flag } from './attributes';
import { BlockList } from './block-list';
import { FooterLinks } from './blocks/footer';
import type { PageContext, Place } from './context';
import { headerOf, PageHeader } from './header';
import { OutlineIcon } from './icons';
import { themeStyle } from './theme-style';

const PARTICLE_COUNT = 8;

interface Props {
  view: PublicView;
  place: Place;
  /** Where the badge leads. */
  home?: string;
  /** Says above the page that it is not the real thing. */
  note?: string;
}

/** The page that visitors get, and every preview of it. */
export function PublicPage({ view, place, home = `${place.basePath}/`, note }: Props) {
  const page = { ...place, view, words: pageWords(view.language) };
  const header = headerOf(view);
  const shownNote = note ?? (view.isSample && page.words.sample);
  return (
    <Themed page={page} data-header={header === 'round' ? undefined : header} data-columns={flag(view.hasTwoColumns)}>
      {shownNote && <p className="lf-note">{shownNote}</p>}
      {view.showShare && (
        <button className="lf-share" aria-label={page.words.share} data-copied={page.words.linkCopied}>
          <OutlineIcon name="share" />
          <output />
        </button>
      )}
      <div className="lf-column">
        <PageHeader page={page} />
        <BlockList page={page} />
      </div>
      <div className="lf-foot">
        <FooterLinks page={page} />
        <a href={`${place.root}/report`}>{page.words.report}</a>
        {settingsOf(view.theme).showBadge && (
          <a className="lf-badge" href={home}>
            {page.words.madeWith} <b>Linkfold</b>
          </a>
        )}
      </div>
    </Themed>
  );
}

/** A page's colours, font, language and backdrop. */
export function Themed({ page, children, ...attributes }: { page: PageContext; children: ReactNode }) {
  const { theme, language } = page.view;
  const settings = settingsOf(theme);
  const style = themeStyle(settings, page);
  return (
    <div
      className="lf"
      lang={language}
      dir={directionFor(language)}
      // An address stays in the attribute, where it is escaped.
      style={page.hasOwnStylesheet ? ({ '--image': style['--image'] } as CSSProperties) : style}
      data-theme={theme.id}
      data-align={settings.alignment}
      data-hover={settings.linkHoverEffect}
      data-shadow={flag(settings.linkShadow)}
      data-animated={flag(settings.animations)}
      data-bare={flag(!parseColor(settings.linkBackgroundColor)?.[3])}
      data-card={flag(parseColor(settings.profileBackgroundColor)?.[3])}
      {...attributes}
    >
      <Scene settings={settings} />
      {children}
    </div>
  );
}

function Scene({ settings }: { settings: ThemeSettings }) {
  // Steps coprime to 100 scatter the particles evenly and deterministically.
  const particles = Array.from({ length: PARTICLE_COUNT }, (_, index) => ({
    left: `${(index * 37 + 5) % 100}%`,
    top: `${(index * index * 13 + index * 29 + 3) % 100}%`,
  }));
  return (
    <div className="lf-scene" aria-hidden="true">
      {settings.backgroundType === 'image' && (
        <div className="lf-photo-frame">
          <div className="lf-photo" />
        </div>
      )}
      {settings.particles && (
        <div className="lf-particles">
          {particles.map((style, index) => (
            <i key={index} style={style} />
          ))}
        </div>
      )}
    </div>
  );
}

import type { CSSProperties } from 'react';
import { picturePath } from '../../../domain/page/picture';
import { platformOf } from '../../../domain/page/platforms';
import type { PublicView } from '../../../domain/page/public-view';
import { firstCharacter } from '../../../domain/text';
import { parseColor } from '../../../domain/theme/color';
import type { ThemeSettings } from '../../../domain/theme/settings';
import { settingsOf } from '../../../domain/theme/theme-choice';
import { destination, flag } from './attributes';
import { Block } from './block';
import { PlatformIcon, VerifiedIcon } from './icons';
import { longestWordOf } from './name-length';
import { directionOf } from './text-direction';
import { themeStyle } from './theme-style';

interface Props {
  view: PublicView;
  basePath: string;
}

const PARTICLE_COUNT = 24;

/** The page that visitors get, and every preview of it. */
export function PublicPage({ view, basePath, home = '/' }: Props & { home?: string }) {
  const settings = settingsOf(view.theme);
  return (
    <div
      className="lf"
      style={themeStyle(settings, basePath)}
      data-theme={view.theme.id}
      data-align={settings.alignment}
      data-hover={settings.linkHoverEffect}
      data-shadow={flag(settings.linkShadow)}
      data-animated={flag(settings.animations)}
      data-card={flag(parseColor(settings.profileBackgroundColor)?.[3])}
    >
      <Scene settings={settings} />
      {view.isSample && <p className="lf-sample">Sample page of an invented creator</p>}
      <div className="lf-column">
        <Profile view={view} basePath={basePath} settings={settings} />
        <ul className="lf-links">
          {view.links.map((link) => (
            <Block key={link.id} link={link} basePath={basePath} />
          ))}
        </ul>
      </div>
      {settings.showBadge && (
        <a className="lf-badge" href={basePath + home}>
          Made with <b>Linkfold</b>
        </a>
      )}
    </div>
  );
}

function Profile({ view, basePath, settings }: Props & { settings: ThemeSettings }) {
  return (
    <div className="lf-profile">
      {settings.showProfileImage && <Picture view={view} basePath={basePath} />}
      <h1 dir={directionOf(view.displayName)} style={{ '--letters': longestWordOf(view.displayName) } as CSSProperties}>
        {view.displayName}
        {view.isVerified && <VerifiedIcon />}
      </h1>
      {settings.showBio && view.bio && (
        <p className="lf-bio" dir={directionOf(view.bio)}>
          {view.bio}
        </p>
      )}
      {view.socialLinks.length > 0 && (
        <ul className="lf-socials">
          {view.socialLinks.map((link) => (
            <li key={link.id}>
              <a aria-label={platformOf(link.platform).label} {...destination(link, 'me')}>
                <PlatformIcon platform={link.platform} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Picture({ view: { pictureId, displayName }, basePath }: Props) {
  if (pictureId)
    return <img className="lf-picture" src={basePath + picturePath(pictureId)} alt="" width={104} height={104} />;
  return (
    <div className="lf-picture" aria-hidden="true">
      {firstCharacter(displayName).toUpperCase()}
    </div>
  );
}

function Scene({ settings }: { settings: ThemeSettings }) {
  // Steps coprime to 100 scatter the particles evenly and deterministically.
  const particles = Array.from({ length: settings.particles ? PARTICLE_COUNT : 0 }, (_, index) => ({
    left: `${(index * 37 + 5) % 100}%`,
    top: `${(index * index * 13 + index * 29 + 3) % 100}%`,
    animationDelay: `${-((index * 3) % 14)}s`,
  }));
  return (
    <div className="lf-scene" aria-hidden="true">
      {settings.backgroundType === 'image' && <div className="lf-photo" />}
      {particles.map((style, index) => (
        <i key={index} className="lf-particle" style={style} />
      ))}
    </div>
  );
}

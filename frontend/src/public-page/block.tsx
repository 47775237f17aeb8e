import { picturePath, smallPicturePath } from '../../../domain/page/picture';
import { playerFor } from '../../../domain/page/players';
import type { PublicLink } from '../../../domain/page/public-view';
import { destination, flag } from './attributes';
import { directionOf } from './text-direction';

interface Props {
  link: PublicLink;
  basePath: string;
}

/** One entry of the list: a heading, a button, a featured link or a player. */
export function Block({ link, basePath }: Props) {
  const description = link.description && (
    <span className="lf-description" dir={directionOf(link.description)}>
      {link.description}
    </span>
  );
  if (link.type === 'heading') {
    return (
      <li className="lf-heading">
        <h2 dir={directionOf(link.title)}>{link.title}</h2>
        {description}
      </li>
    );
  }

  // Until a script opens the player, and without one, it is a plain link.
  const player = link.display === 'player' ? playerFor(link.url) : undefined;
  const isFeatured = link.display === 'featured';
  return (
    <li>
      <a
        className="lf-link"
        {...destination(link)}
        data-featured={flag(isFeatured)}
        data-icon={flag(!isFeatured && (link.thumbnailId ?? link.icon))}
        data-player={player?.src}
        data-height={player?.height}
        aria-expanded={player && false}
      >
        <Picture link={link} basePath={basePath} />
        <span className="lf-title" dir={directionOf(link.title)}>
          {link.title}
        </span>
        {description}
        {player && <span className="lf-description lf-play">Play here, from {player.provider}</span>}
      </a>
    </li>
  );
}

function Picture({ link: { thumbnailId, icon, display }, basePath }: Props) {
  if (!thumbnailId)
    return icon ? (
      <span className="lf-icon" aria-hidden="true">
        <span>{icon}</span>
      </span>
    ) : null;
  const [className, path] = display === 'featured' ? ['lf-cover', picturePath] : ['lf-icon', smallPicturePath];
  return <img className={className} src={basePath + path(thumbnailId)} alt="" loading="lazy" />;
}

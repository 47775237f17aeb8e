import type { ReleaseBlock } from '@domain/blocks/kinds/release';
import { servicesOf } from '@domain/blocks/parts';
import type { PublicView } from '@domain/page/public-view';
import { destination, flag } from '../attributes';
import type { BlockProps, Look } from '../context';
import { PlatformIcon } from '../icons';
import { CARD_CSS, HEADING_CSS, Intro, PILL_CSS } from './shared';
import { SignupForm } from './signup';
import { FORM_CSS } from './visitor-form';

const RELEASE_CSS = `
.lf .lf-release { display: flex; align-items: center; gap: 12px; }
.lf .lf-release > img { flex: none; align-self: start; width: clamp(56px, 100% - 184px, 33%); aspect-ratio: 1; border-radius: calc(var(--corner) * .6); object-fit: cover; }
.lf .lf-release > div { display: grid; flex: 1; gap: 2px; min-width: 0; }
.lf .lf-release h2 { font-size: 1.2em; line-height: 1.2; }
.lf .lf-release ul { display: flex; flex-wrap: wrap; gap: 4px 3px; margin-top: 10px; }
.lf .lf-release li { flex: 1 1 26px; max-width: 48px; }
.lf .lf-release li a { display: grid; place-items: center; height: 40px; border-radius: min(var(--radius), 12px); background: var(--soft); font-size: 19px; }
.lf .lf-release li a:hover { background: var(--link-text); color: var(--on-link-text); }
.lf .lf-release li[data-named] { flex: 0 1 auto; max-width: 100%; }
.lf .lf-release li[data-named] a { padding-inline: 10px; font-size: 12px; font-weight: 700; }
.lf .lf-release[data-size=large] { flex-direction: column; align-items: stretch; text-align: var(--align); }
.lf .lf-release[data-size=large] > img { width: 100%; }
.lf .lf-release[data-size=large] ul { justify-content: var(--justify); }
.lf .lf-release[data-size=large] li:not([data-named]) a { height: 46px; font-size: 23px; }`;

const PENDING_CSS = `
.lf .lf-release:has(.lf-form) { flex-wrap: wrap; }
.lf .lf-release > .lf-form { flex-basis: 100%; }
.lf .lf-release time { margin-top: 6px; font-weight: 700; font-variant-numeric: tabular-nums; }`;

const MOMENT = {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

const isPending = ({ releaseAt }: ReleaseBlock) => Boolean(releaseAt);

export const releaseLook: Look<ReleaseBlock> = {
  View: ReleaseView,
  styles: [
    [HEADING_CSS],
    [CARD_CSS],
    [RELEASE_CSS],
    [PILL_CSS, isPending],
    [FORM_CSS, isPending],
    [PENDING_CSS, isPending],
  ],
  scriptsFor: (release) => (isPending(release) ? ['form', 'countdown'] : []),
};

function ReleaseView({ block: release, page }: BlockProps<ReleaseBlock>) {
  return (
    <li className="lf-card lf-release" data-size={release.size}>
      {release.pictureId && <img src={page.pictureUrl(release.pictureId)} alt="" loading="lazy" />}
      <div>
        <Intro {...release} />
        {release.releaseAt && <Countdown to={release.releaseAt} view={page.view} />}
        {release.services.length > 0 && (
          <ul>
            {servicesOf(release).map((service) => (
              <li key={service.id} data-named={flag(!service.platform)}>
                <a
                  {...destination(service)}
                  title={service.platform && service.title}
                  aria-label={service.platform && service.title}
                >
                  {service.platform ? <PlatformIcon platform={service.platform} /> : service.title}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
      {release.releaseAt && !page.isMailOff && <SignupForm block={release} page={page} button={page.words.remindMe} />}
    </li>
  );
}

/** A script turns the date into the time that is left. */
function Countdown({ to, view: { language, timeZone = 'UTC' } }: { to: string; view: PublicView }) {
  const date = new Date(to).toLocaleString(language, { ...MOMENT, timeZone });
  return (
    <time dateTime={to} data-countdown="">
      {date}
    </time>
  );
}

import type { Appearance } from '@domain/blocks/kinds/dates';
import { picturePath } from '@domain/page/picture';
import type { PublicView } from '@domain/page/public-view';
import { settingsOf } from '@domain/theme/theme-choice';
import { portraitOf } from './header';

/** More would only make the page heavy. */
const MAX_EVENTS = 20;
const AVAILABILITY = { onSale: 'InStock', free: 'InStock', soldOut: 'SoldOut', soon: 'PreSale', cancelled: undefined };

/** What schema.org lets a search engine know: whose page this is, and their dates. `origin` serves its pictures. */
export function structuredData(view: PublicView, url: string, origin: string): string {
  const { displayName: name, bio, isBusiness, socialLinks, blocks } = view;
  const pictureId = portraitOf(view);
  const sameAs = socialLinks.map((link) => link.url).filter((address) => /^https?:/i.test(address));
  const who = { '@type': isBusiness ? 'Organization' : 'Person', name };
  const dates = blocks.flatMap((block) => (block.kind === 'dates' ? block.dates : [])).slice(0, MAX_EVENTS);
  const context = { '@context': 'https://schema.org' };
  const mainEntity = {
    ...who,
    url,
    description: (settingsOf(view.theme).showBio && bio) || undefined,
    image: pictureId ? origin + picturePath(pictureId) : undefined,
    sameAs: sameAs.length > 0 ? sameAs : undefined,
  };
  const all = [
    { ...context, '@type': 'ProfilePage', mainEntity },
    ...dates.map((date) => ({ ...context, ...eventOf(date, who) })),
  ];
  // No text can then end the script element.
  return JSON.stringify(all).replaceAll('<', '\\u003c');
}

function eventOf({ day, time, place, venue, url, status }: Appearance, who: { name: string }) {
  const availability = AVAILABILITY[status];
  return {
    '@type': 'Event',
    name: `${who.name} · ${venue || place}`,
    startDate: time ? `${day}T${time}` : day,
    eventStatus: `https://schema.org/Event${status === 'cancelled' ? 'Cancelled' : 'Scheduled'}`,
    location: { '@type': 'Place', name: venue || place, address: place },
    performer: who,
    ...(url &&
      availability && {
        offers: {
          '@type': 'Offer',
          url: status === 'soldOut' ? undefined : url,
          availability: `https://schema.org/${availability}`,
        },
      }),
  };
}

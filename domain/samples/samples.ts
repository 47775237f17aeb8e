import type { BlockOf, KindName } from '../blocks/block';
import type { Appearance, DateStatus } from '../blocks/kinds/dates';
import type { PageFields } from '../page/page-fields';
import type { PlatformId } from '../page/platforms';
import { dayAt } from '../page/schedule';
import type { ThemeId } from '../theme/themes';
import type { ArtworkName } from './artwork';

type SampleBlock = {
  [Name in KindName]: { id: string; kind: Name } & Partial<BlockOf<Name>>;
}[KindName];

/**
 * An invented creator, for example pages and `linkfold demo`. Its pictures' ids name artwork. Every address is
 * under example.com, or a service's home page.
 */
export interface Sample {
  username: string;
  displayName: string;
  bio: string;
  theme: ThemeId;
  timeZone: string;
  pictureId: ArtworkName | null;
  layout: Partial<PageFields>;
  blocks: (now: number) => SampleBlock[];
  platforms: PlatformId[];
}

const at = (path: string) => `https://example.com/${path}`;

const product = (id: ArtworkName, title: string, price: string): SampleBlock => ({
  id,
  kind: 'link',
  groupId: 'shop',
  title,
  price,
  thumbnailId: id,
  url: at(id),
});

function datesFrom(
  now: number,
  rows: [inDays: number, place: string, venue: string, status: DateStatus][],
): Appearance[] {
  return rows.map(([inDays, place, venue, status], index) => ({
    id: `date${index + 1}`,
    day: dayAt(now + inDays * 24 * 60 * 60_000, 'UTC'),
    time: '',
    place,
    venue,
    status,
    url: status === 'onSale' ? at('tickets') : '',
  }));
}

export const SAMPLES: [Sample, Sample, Sample] = [
  {
    username: 'sample_musician',
    displayName: 'Sample Musician',
    bio: 'Slow synth songs for night drives.',
    theme: 'dark',
    timeZone: 'America/Los_Angeles',
    pictureId: 'cover',
    layout: { header: 'photo', headerPictureId: 'skyline', hasTwoColumns: true },
    blocks: (now) => [
      {
        id: 'single',
        kind: 'release',
        title: 'Night Drive',
        description: 'The new single, out now',
        pictureId: 'cover',
        services: [
          'open.spotify.com',
          'music.apple.com',
          'music.youtube.com',
          'deezer.com',
          'tidal.com',
          'bandcamp.com',
        ].map((host) => `https://${host}`),
      },
      {
        id: 'tour',
        kind: 'dates',
        title: 'On tour',
        dates: datesFrom(now, [
          [12, 'Los Angeles', 'The Lantern', 'soldOut'],
          [15, 'Portland', 'Mill Hall', 'onSale'],
          [23, 'Chicago', 'Blue Room', 'onSale'],
          [41, 'London', 'The Arches', 'onSale'],
          [44, 'Berlin', 'Halle Neun', 'soon'],
        ]),
      },
      { id: 'shop', kind: 'group', layout: 'grid' },
      product('vinyl', 'Vinyl', '$28'),
      product('shirt', 'Shirt', '$25'),
      product('tape', 'Cassette', '$12'),
      { id: 'list', kind: 'signup', title: 'Hear it first' },
      { id: 'tips', kind: 'link', title: 'Leave a tip', url: 'https://ko-fi.com' },
    ],
    platforms: ['instagram', 'youtube', 'tiktok', 'email'],
  },
  {
    username: 'sample_coach',
    displayName: 'Sample Coach',
    bio: 'Trailrunning für Leute mit Bürojob.',
    theme: 'forest',
    timeZone: 'Europe/Berlin',
    pictureId: 'summit',
    layout: { header: 'banner', headerPictureId: 'mountains', language: 'de' },
    blocks: (now) => [
      {
        id: 'call',
        kind: 'link',
        title: 'Erstgespräch buchen',
        description: '20 Minuten, kostenlos',
        url: 'https://calendly.com',
      },
      {
        id: 'runs',
        kind: 'dates',
        title: 'Gemeinsam laufen',
        dates: datesFrom(now, [
          [6, 'Feierabendrunde', 'Am Waldsee', 'free'],
          [27, 'Bergwochenende', 'Allgäu', 'onSale'],
        ]),
      },
      { id: 'plans', kind: 'group', layout: 'collapsible', title: 'Trainingspläne' },
      { id: 'plan1', kind: 'link', groupId: 'plans', title: 'Die ersten 10 km', url: at('10km') },
      { id: 'plan2', kind: 'link', groupId: 'plans', title: 'Der erste Berglauf', url: at('berg') },
      { id: 'card', kind: 'contact', organization: 'Sample Coach', email: 'sample_coach@example.com' },
      { id: 'about', kind: 'text', text: '**Langsam ist das neue Schnell.** Drei Läufe pro Woche reichen.' },
      { id: 'foot', kind: 'footer', legalText: 'Dies ist eine Beispielseite. Die Person dahinter ist erfunden.' },
    ],
    platforms: ['instagram', 'strava', 'website'],
  },
  {
    username: 'sample_studio',
    displayName: 'Sample Studio',
    bio: 'Small-batch ceramics, thrown and glazed by hand.',
    theme: 'ocean',
    timeZone: 'Australia/Melbourne',
    pictureId: 'vase',
    layout: {},
    blocks: () => [
      { id: 'shop', kind: 'group', layout: 'carousel', title: 'The winter firing' },
      product('vase', 'Harbour vase', '$90'),
      product('bowl', 'Ember bowl', '$48'),
      product('mug', 'Moss mug', '$36'),
      product('bottle', 'Honey bottle', '$64'),
      { id: 'store', kind: 'link', title: 'The whole shop', url: 'https://etsy.com' },
      { id: 'list', kind: 'signup', title: 'Know when the kiln opens', button: 'Tell me' },
      {
        id: 'photo',
        kind: 'picture',
        pictureId: 'bowl',
        alt: 'A bowl dipped in orange glaze',
        caption: 'Weekend workshops',
        shape: 'wide',
        url: at('workshops'),
      },
    ],
    platforms: ['instagram', 'pinterest', 'email'],
  },
];

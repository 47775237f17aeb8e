import { halves } from './pictures';

export const PDF = Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n');

const SERVICES = [
  'open.spotify.com',
  'music.apple.com',
  'music.youtube.com',
  'www.deezer.com',
  'tidal.com',
  'nova.bandcamp.com',
];

/** One of each kind, as `POST /api/blocks` takes it. */
export const everyKind = ({ pictureId, fileId }) => [
  { id: 'top', kind: 'heading', title: 'New music' },
  {
    id: 'single',
    kind: 'release',
    title: 'Night Drive',
    description: 'Out now',
    pictureId,
    services: SERVICES.map((host) => `https://${host}/album/night-drive`),
  },
  {
    id: 'tour',
    kind: 'dates',
    title: 'On tour',
    dates: [
      {
        id: 'oslo',
        day: '2100-03-05',
        time: '20:00',
        place: 'Oslo',
        venue: 'Blå; hall 2',
        url: 'https://tickets.example/oslo',
      },
      { id: 'bern', day: '2100-03-07', place: 'Bern', url: 'https://tickets.example/bern', status: 'soldOut' },
    ],
  },
  { id: 'shop', kind: 'group', title: 'Shop', layout: 'grid' },
  {
    id: 'vinyl',
    kind: 'link',
    title: 'Vinyl',
    url: 'https://shop.example/vinyl',
    price: '$28',
    thumbnailId: pictureId,
    groupId: 'shop',
  },
  { id: 'more', kind: 'group', title: 'Older records', layout: 'collapsible' },
  { id: 'first', kind: 'link', title: 'First EP', url: 'https://soundcloud.com/nova/first', groupId: 'more' },
  { id: 'about', kind: 'text', text: '**Slow synths** from [Oslo](https://oslo.example). <b>Raw</b>' },
  { id: 'poster', kind: 'picture', pictureId, alt: 'The tour poster', caption: 'Spring', ratio: 1.5 },
  { id: 'list', kind: 'signup', title: 'Hear it first', asksName: true },
  {
    id: 'card',
    kind: 'contact',
    givenName: 'Zoë',
    familyName: 'Ray; Jr.',
    organization: 'Night, Drive',
    phone: '+47 22 55 01 00',
    email: 'zoe@example.com',
    city: 'Oslo',
  },
  { id: 'kit', kind: 'file', title: 'Press kit “2100”', fileId },
  { id: 'foot', kind: 'footer', legalText: 'Zoë Ray\nOslo', privacyText: 'We keep *little*.' },
];

export async function addEveryKind(owner, layout = { language: 'en-GB', header: 'banner' }) {
  const upload = async (use) =>
    (await owner.must('POST', `/api/pictures?use=${use}`, await halves(60, 40).png().toBuffer())).id;
  const [pictureId, headerPictureId] = [await upload('thumbnail'), await upload('header')];
  const blocks = everyKind({ pictureId, fileId: (await owner.must('POST', '/api/files', PDF)).id });
  for (const block of blocks) await owner.must('POST', '/api/blocks', block);
  await owner.must('PATCH', '/api/page', { ...layout, headerPictureId });
  return blocks;
}

/** The same client, acting on its page's draft. */
export const onDraft = (client) => ({
  request: (method, path, body = undefined) => client.request(method, path, body, { 'linkfold-draft': 'true' }),
  async must(method, path, body = undefined) {
    return client.must.call(this, method, path, body);
  },
});

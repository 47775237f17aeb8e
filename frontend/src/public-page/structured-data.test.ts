import { blankBlock } from '@domain/blocks/block';
import { withItems } from '@domain/page/content';
import { noPage } from '@domain/page/page';
import { visibleContent } from '@domain/page/public-view';
import { structuredData } from './structured-data';

test('search engines learn of a business and its dates, and no name can end the script', () => {
  const date = {
    id: 'a',
    day: '2100-03-05',
    time: '20:00',
    place: 'Oslo',
    venue: 'Blå',
    url: 'https://t.example',
    status: 'soldOut',
  };
  const displayName = '</script><!--';
  const blocks = [{ ...blankBlock('dates', 'tour'), dates: [date] }];
  const json = structuredData(
    visibleContent({ ...withItems(noPage), displayName, isBusiness: true, blocks }, 0),
    'https://a.example/',
    '',
  );
  expect(json).not.toContain('<');
  expect(JSON.parse(json)).toMatchObject([
    { '@type': 'ProfilePage', mainEntity: { '@type': 'Organization', name: displayName, url: 'https://a.example/' } },
    {
      '@type': 'Event',
      startDate: '2100-03-05T20:00',
      location: { name: 'Blå' },
      offers: { availability: 'https://schema.org/SoldOut' },
    },
  ]);
});

import { parseEventLine } from './import-line';

const line = {
  id: '00000000-0000-4000-8000-000000000001',
  stream: 'page-a',
  type: 'PagePublished',
  schemaVersion: 1,
  data: {},
};
const timeOf = (time) => parseEventLine(JSON.stringify({ ...line, time }), '2030-01-01T00:00:00.000Z').time;

test.each([
  '2024-05-01T10:00Z',
  '2024-05-01T15:30:00.000+05:30',
  '2024-05-01T12:00:00+0200',
  '2024-05-01 08:00:00-02',
  '2024-05-01 10:00:00 UTC',
])('%s is ten in UTC', (time) => expect(timeOf(time)).toBe('2024-05-01T10:00:00.000Z'));

test.each(['2024-05-01T10:00', '2024-02-30T10:00Z', '01/05/2024 10:00Z'])('%s is refused', (time) => {
  expect(() => timeOf(time)).toThrow('a time with its offset');
});

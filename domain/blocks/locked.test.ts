import { withLimitsOf } from './locked';

const group = (code, fields = {}) => ({
  kind: 'group',
  gate: code && { type: 'code', code },
  isActive: true,
  scheduling: null,
  ...fields,
});
const link = {
  kind: 'link',
  title: 'Tickets',
  url: 'https://shop.example',
  gate: null,
  isActive: true,
  scheduling: null,
};
const later = { isActive: false, scheduling: { start: '2100-01-01T00:00', timezone: 'UTC' } };

test('a link takes the limits of its former group that its new one lacks, and no others', () => {
  const former = group('members', later);
  expect(withLimitsOf(former, link, group(null))).toEqual({ ...link, ...later, gate: former.gate });
  expect(withLimitsOf(former, link, group('another', later))).toEqual(link);
});

import { Throttled } from '@backend/platform/http/errors';
import { Settings } from '@backend/platform/settings';
import { Countries } from './countries';
import { TrackingIntake } from './tracking-intake';

const settings = new Settings({ TRUST_PROXY: '1' });

test('a network gets 10,000 reports a minute for a page, and 30,000 for all', async () => {
  const nobody = { read: () => undefined, accountId: () => undefined, of: () => undefined };
  const intake = new TrackingIntake({ track: () => undefined }, nobody, nobody, nobody, settings);
  const report = (pageId, address = '2001:db8::1') =>
    intake.receive({ pageId }, { headers: { 'x-forwarded-for': address } });

  for (const pageId of ['a', 'b', 'c']) {
    for (let sent = 0; sent < 10_000; sent++) await report(pageId);
    await expect(report(pageId, '2001:db8:0:0:ffff::1')).rejects.toThrow(Throttled);
  }
  await expect(report('d')).rejects.toThrow(Throttled);
  await report('a', '2001:db8:0:1::1');
});

test("a visitor's own country header is not believed behind a proxy that is no CDN", () => {
  const headers = { 'cf-ipcountry': 'DE', 'x-forwarded-for': '8.8.8.8' };
  expect(new Countries(settings).of({ headers, ip: '8.8.8.8' })).toBe('US');
});

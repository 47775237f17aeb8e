import { RateLimit } from '@backend/platform/http/rate-limit';
import { Sms } from './sms';

test("a text that a newer one replaces while it waits uses none of the day's limit", async () => {
  const to = '+12025550123';
  const settings = { rateLimits: true, sms: { countries: ['US'], dailyLimit: 2 } };
  const jobs = { handle: () => undefined, add: async () => undefined };
  const secrets = { credentials: 'key', seal: async (text) => text };
  const limits = { create: (_name, allowance) => new RateLimit(settings, allowance) };
  const sms = new Sms(jobs, secrets, settings, undefined, limits);
  for (const code of ['111111', '222222']) await sms.queue({ to, language: 'en', paragraphs: [code] }, { topic: to });
  await expect(sms.check(to)).resolves.toBeUndefined();
});

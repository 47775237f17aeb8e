import { RateLimit } from '@backend/platform/http/rate-limit';
import { Settings } from '@backend/platform/settings';
import { blankBlock } from '@domain/blocks/block';
import { Signups } from './signups';

const pageWithForm = (id) => ({ id, view: { language: 'en', blocks: [blankBlock('signup', 'list')] } });

function openForms() {
  const added = [];
  const subscribers = { add: async (entry) => added.push(entry) };
  const [lists, results] = [{ count: async () => 0 }, { originOf: async () => ({ source: 'Direct' }) }];
  const settings = new Settings({});
  const limits = { create: (_name, allowance) => new RateLimit(settings, allowance) };
  const signups = new Signups(
    subscribers,
    undefined,
    { isOn: false },
    lists,
    undefined,
    results,
    undefined,
    settings,
    limits,
  );
  const signUp = (pageId, ip, email = `fan${added.length}@example.com`) =>
    signups.take(pageWithForm(pageId), { blockId: 'list', email }, { ip, headers: {} });
  return { added, signUp };
}

test("a venue's crowd gets in, a flood from its network does not, and neither closes another page's form", async () => {
  const { added, signUp } = openForms();
  for (let fan = 0; fan < 5000; fan++) await signUp('band', '192.0.2.1');
  await expect(signUp('band', '192.0.2.1')).rejects.toThrow('Too many sign-ups from your network');
  await signUp('support-act', '192.0.2.1');
  await signUp('band', '192.0.2.2');
  expect(added).toHaveLength(5002);

  // Nor does spreading a flood over many pages get round it.
  for (let fan = 5001; fan < 15_000; fan++) await signUp(`page ${fan % 5}`, '192.0.2.1');
  await expect(signUp('one more', '192.0.2.1')).rejects.toThrow('Too many sign-ups from your network');
});

test("tries that a busy page refuses leave the network's day as it was", async () => {
  const { signUp } = openForms();
  for (let fan = 0; fan < 20_000; fan++) await signUp('band', `192.0.2.${fan % 5}`);
  for (let again = 0; again < 15_000; again++) await signUp('band', '192.0.2.9').catch(() => undefined);

  await expect(signUp('band', '192.0.2.9')).rejects.toThrow('Too many sign-ups. Try again in 10 minutes.');
  await expect(signUp('support-act', '192.0.2.9')).resolves.toMatchObject({
    message: expect.stringContaining('You are on the list'),
  });
});

test('junk has a limit of its own, which passes in a minute', async () => {
  const { signUp } = openForms();
  for (let junk = 1; junk < 20_000; junk++) await signUp('band', '192.0.2.1', '').catch(() => undefined);

  await expect(signUp('band', '192.0.2.1', '')).rejects.toMatchObject({ kind: 'invalid' });
  await expect(signUp('band', '192.0.2.1', '')).rejects.toThrow('Try again in a minute');
});

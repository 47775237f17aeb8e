import { EditLimits } from './edit-limits';

test("a page's 1,001st edit in five minutes is refused, but not the operator's or another page's", async () => {
  const limits = new EditLimits({ rateLimits: true } as never);
  const take = (pageId, origin) => limits.take({ accountId: 'mira', pageId, origin }, []);
  for (let edit = 0; edit < 1000; edit++) await take('busy', edit % 2 ? 'app' : 'key');
  await expect(take('busy', 'app')).rejects.toThrow('the limit is 1,000 in 5 minutes');
  await Promise.all([take('busy', 'cli'), take('quiet', 'app')]);
});

import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { largeJson } from './large-json';

test('the pieces add up to the JSON of the whole', async () => {
  const list = fc.nat(350).map((length) => Array.from({ length }, (_, n) => ({ n, title: '“é”' })));
  const answers = fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), fc.constant(undefined), list));
  await fc.assert(
    fc.asyncProperty(answers, async (answer) => {
      expect(await text(largeJson(answer).getStream())).toBe(JSON.stringify(answer));
    }),
  );
});

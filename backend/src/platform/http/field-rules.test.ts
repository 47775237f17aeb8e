import { validateSync } from 'class-validator';
import fc from 'fast-check';
import { TrackRequest } from '@backend/visitors/tracking/tracking.dto';
import { word } from '@domain/messages/message';
import { firstProblem } from './field-rules';

test("it agrees with the library's own runner", () => {
  const valid = { id: '5f0c1c1e-7d0b-4a55-9a57-0b1f6d1c2e3a', pageId: 'p', type: 'view' };
  const changes = fc.dictionary(
    fc.constantFrom(...Object.keys(new TrackRequest())),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined)),
    { maxKeys: 2 },
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(changes, (changed) => {
      const request = Object.assign(new TrackRequest(), valid, changed);
      const problem = firstProblem(TrackRequest, request);
      const [expected] = validateSync(request, { stopAtFirstError: true });
      verdicts.add(problem === undefined);
      expect(problem?.values.field).toBe(expected?.property);
      // These two fields have wordings of their own.
      if (problem && !['pageId', 'visibleMs'].includes(expected.property))
        expect([word(problem, 'en')]).toEqual(Object.values(expected.constraints));
    }),
    { numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});

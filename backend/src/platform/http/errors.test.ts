import { NotFoundException } from '@nestjs/common';
import { TrackRequest } from '@backend/visitors/tracking/tracking.dto';
import { LogUnavailable } from '@domain/log/event-log';
import { addCatalogue } from '@domain/messages/message';
import { takeAll } from './charges';
import { describeError } from './errors';
import { languageOf } from './language';
import { RateLimit } from './rate-limit';
import { validated } from './validation';

// Words each message as its id and values.
addCatalogue('de', new Proxy({}, { get: (_, id) => (values) => `${String(id)}(${Object.values(values).join()})` }));

const id = '5f0c1c1e-7d0b-4a55-9a57-0b1f6d1c2e3a';
const limit = new RateLimit({ rateLimits: true }, { count: 0, perMinutes: 180 });
const fail = (error) => () => Promise.reject(error);

test.each([
  [async () => validated(TrackRequest, { id }), 'pageId is required', 'request.fieldRequired(pageId)'],
  [async () => validated(TrackRequest, { id, pageId: 1 }), 'pageId must be text', 'request.mustBeText(pageId)'],
  [
    () => takeAll([[limit, 'a']]),
    'Too many requests. Try again in 3 hours.',
    'request.tooManyForHours(request.requests(),3)',
  ],
  [fail(new NotFoundException('Cannot PUT /x')), 'Cannot PUT /x', 'request.cannotRoute(PUT /x)'],
  [
    fail(Object.assign(new Error(), { statusCode: 413 })),
    'That is too large: the limit is 64 KB',
    'request.payloadTooLarge(64 KB)',
  ],
  [fail(new LogUnavailable()), 'Linkfold is busy right now. Please try again in a moment.', 'request.unavailable()'],
  [fail(new Error('Private')), 'An unexpected error occurred', 'request.internalError()'],
])('failure %# follows Accept-Language, and keeps its code', async (attempt, english, german) => {
  const error = await attempt().catch((caught) => caught);
  const answerFor = (accepted) => describeError(error, languageOf({ headers: { 'accept-language': accepted } }));
  expect(answerFor('xx').message).toBe(english);
  expect(answerFor('de-AT, en;q=0.5')).toEqual({ ...answerFor('xx'), message: german });
});

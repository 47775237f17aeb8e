import { BLOCK_ID, TARGET_ID } from '../blocks/parts';
import { dayExists, type FieldRule, type FieldRules, isRecord, oneOf, parseFields, text, tryJson } from '../fields';
import type { EventLine } from '../log/event-line';
import { categoryOf, isStreamName } from '../log/streams';
import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';
import { CURRENCIES } from '../payments/money';
import { invalid } from '../refusal';
import { hasUnprintable } from '../text';
import { MAX_HOST_LENGTH } from './arrival';
import { MAX_USER_AGENT_LENGTH, MAX_VISIBLE_MS, SCREEN } from './decide';
import { TRAFFIC_SCHEMA_VERSIONS, type TrafficEvent, type Utm, UTM_FIELDS, VARIANTS, type VisitFacts } from './events';
import { FIRST_DAY } from './period';
import { type Result, RESULT_TYPES } from './results';
import { MAX_UTM_LENGTH } from './tags';

const UUID = /^(?![0-]+$)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Python writes the offset as +0200, and PostgreSQL as +02. */
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/i;

export const lineInvalid = (reason: Message) => invalid('line_invalid', reason);

const matching =
  (pattern: RegExp, reason: (values: { name: string }) => Message): FieldRule<string> =>
  (value, name) => {
    if (!pattern.test(text(value, name))) throw lineInvalid(reason({ name }));
    return value as string;
  };

const shortText =
  (max: number): FieldRule<string> =>
  (value, name) => {
    const isFit = Array.from(text(value, name)).length <= max && !hasUnprintable(value as string);
    if (!isFit) throw lineInvalid(msg.fieldNotShortText({ name, max }));
    return value as string;
  };

const wholeNumber =
  (max: number): FieldRule<number> =>
  (value, name) => {
    if (!Number.isInteger(value) || Number(value) < 0 || Number(value) > max)
      throw lineInvalid(msg.fieldNotWholeNumber({ name, max }));
    return value as number;
  };

const object: FieldRule<Record<string, unknown>> = (value, name) => {
  if (!isRecord(value)) throw lineInvalid(msg.fieldNotObject({ name }));
  return value;
};

const uuid: FieldRule<string> = (value, name) => matching(UUID, msg.fieldNotUuid)(value, name).toLowerCase();

const instant: FieldRule<string> = (value, name) => {
  const [, date, time, hours = '+00', minutes = '00'] = INSTANT.exec(text(value, name)) ?? [];
  const ms = Date.parse(`${date}T${time}${hours}:${minutes}`);
  if (!date || isNaN(ms) || !dayExists(date)) throw lineInvalid(msg.fieldNotTime({ name }));
  return new Date(ms).toISOString();
};

const ENVELOPE: FieldRules<EventLine> = {
  id: uuid,
  stream: text,
  version: wholeNumber(Number.MAX_SAFE_INTEGER),
  type: text,
  time: instant,
  schemaVersion: wholeNumber(1000),
  origin: shortText(20),
  actor: shortText(64),
  data: object,
};

const UTM = Object.fromEntries(UTM_FIELDS.map((field) => [field, shortText(MAX_UTM_LENGTH)])) as FieldRules<Utm>;

const FACTS: FieldRules<VisitFacts & { linkId?: string }> = {
  trackerId: uuid,
  visitor: matching(BLOCK_ID, msg.fieldNotId),
  visitorKind: oneOf(['stored', 'daily']),
  country: matching(/^[A-Z]{2}$/, msg.fieldNotCountry),
  // As stored from a header, which may hold any byte.
  userAgent: matching(new RegExp(`^[^]{0,${MAX_USER_AGENT_LENGTH}}$`), ({ name }) =>
    msg.fieldTooLong({ name, max: MAX_USER_AGENT_LENGTH }),
  ),
  referrerHost: shortText(MAX_HOST_LENGTH),
  utm: (value, name) => fieldsOf(object(value, name), UTM, [], `${name}.`),
  screen: matching(SCREEN, msg.fieldNotScreen),
  pageVersion: wholeNumber(Number.MAX_SAFE_INTEGER),
  viewId: uuid,
  visibleMs: wholeNumber(MAX_VISIBLE_MS),
  variant: oneOf(VARIANTS),
  linkId: matching(TARGET_ID, msg.fieldNotLinkId),
};

const RESULT: FieldRules<VisitFacts & Result> = {
  ...FACTS,
  result: oneOf(RESULT_TYPES),
  amount: wholeNumber(Number.MAX_SAFE_INTEGER),
  currency: oneOf(CURRENCIES),
};

const REQUIRED_FACTS = ['trackerId', 'visitor', 'visitorKind', 'userAgent', 'pageVersion'];
const TYPES = Object.keys(TRAFFIC_SCHEMA_VERSIONS) as TrafficEvent['type'][];

/** Checks a line of an import. Only traffic's data is checked, as any other event has to be in the log already. */
export function parseEventLine(json: string, now: string): EventLine {
  const parsed = tryJson(json);
  if (!isRecord(parsed)) throw lineInvalid(msg.lineNotJson());
  const line = fieldsOf(parsed, ENVELOPE, ['id', 'stream', 'type', 'time', 'schemaVersion', 'data']);
  if (!isStreamName(line.stream)) throw lineInvalid(msg.fieldNotStream({ name: 'stream' }));
  if (categoryOf(line.stream) !== 'traffic') return line;

  const type = oneOf(TYPES)(line.type, 'type');
  const value = TRAFFIC_SCHEMA_VERSIONS[type];
  if (line.schemaVersion !== value) throw lineInvalid(msg.fieldNotValue({ name: 'schemaVersion', value }));
  if (line.time < FIRST_DAY || line.time > now)
    throw lineInvalid(msg.fieldOutOfTime({ name: 'time', first: FIRST_DAY }));
  if (type === 'ResultRecorded')
    return { ...line, data: { ...fieldsOf(line.data, RESULT, [...REQUIRED_FACTS, 'linkId', 'result'], 'data.') } };
  const required = type === 'LinkClicked' ? [...REQUIRED_FACTS, 'linkId'] : REQUIRED_FACTS;
  return { ...line, data: { ...fieldsOf(line.data, FACTS, required, 'data.') } };
}

/** Tools such as pandas write null for an absent field. */
function fieldsOf<T>(input: Record<string, unknown>, rules: FieldRules<T>, required: string[], prefix = ''): T {
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const missing = required.find((name) => !(name in given));
  if (missing) throw lineInvalid(msg.fieldMissing({ name: prefix + missing }));
  return parseFields(given, rules, prefix) as T;
}

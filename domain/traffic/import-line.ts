import { BLOCK_ID, TARGET_ID } from '../blocks/parts';
import { type FieldRule, type FieldRules, isRecord, mustBe, oneOf, parseFields, text } from '../fields';
import type { EventLine } from '../log/event-line';
import { categoryOf, isStreamName } from '../log/streams';
import { invalid } from '../refusal';
import { hasUnprintable } from '../text';
import { MAX_HOST_LENGTH } from './arrival';
import { MAX_USER_AGENT_LENGTH, MAX_VISIBLE_MS, SCREEN } from './decide';
import { TRAFFIC_SCHEMA_VERSIONS, type Utm, UTM_FIELDS, VARIANTS, type VisitFacts } from './events';
import { FIRST_DAY } from './period';
import { MAX_UTM_LENGTH } from './tags';

const UUID = /^(?![0-]+$)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Python writes the offset as +0200, and PostgreSQL as +02. */
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)$/i;

const matching =
  (pattern: RegExp, expected: string): FieldRule<string> =>
  (value, name) => {
    if (!pattern.test(text(value, name))) throw mustBe(name, expected);
    return value as string;
  };

const shortText =
  (max: number): FieldRule<string> =>
  (value, name) => {
    const isFit = Array.from(text(value, name)).length <= max && !hasUnprintable(value as string);
    if (!isFit) throw mustBe(name, `printable text of at most ${max} characters`);
    return value as string;
  };

const wholeNumber =
  (max: number): FieldRule<number> =>
  (value, name) => {
    if (!Number.isInteger(value) || Number(value) < 0 || Number(value) > max)
      throw mustBe(name, `a whole number from 0 to ${max}`);
    return value as number;
  };

const object: FieldRule<Record<string, unknown>> = (value, name) => {
  if (!isRecord(value)) throw mustBe(name, 'an object');
  return value;
};

const uuid: FieldRule<string> = (value, name) => matching(UUID, 'a UUID')(value, name).toLowerCase();

const instant: FieldRule<string> = (value, name) => {
  const [, date, time, hours = '+00', minutes = '00'] = INSTANT.exec(text(value, name)) ?? [];
  const ms = Date.parse(`${date}T${time}${hours}:${minutes}`);
  if (!date || isNaN(ms) || !new Date(date).toISOString().startsWith(date)) {
    throw mustBe(name, 'a time with its offset, like 2025-03-31T09:30:00Z');
  }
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
  visitor: matching(BLOCK_ID, '1 to 64 letters, digits, hyphens or underscores'),
  visitorKind: oneOf(['stored', 'daily']),
  country: matching(/^[A-Z]{2}$/, 'two capital letters'),
  // As stored from a header, which may hold any byte.
  userAgent: matching(new RegExp(`^[^]{0,${MAX_USER_AGENT_LENGTH}}$`), `at most ${MAX_USER_AGENT_LENGTH} characters`),
  referrerHost: shortText(MAX_HOST_LENGTH),
  utm: (value, name) => fieldsOf(object(value, name), UTM, [], `${name}.`),
  screen: matching(SCREEN, 'like 390x844'),
  pageVersion: wholeNumber(Number.MAX_SAFE_INTEGER),
  viewId: uuid,
  visibleMs: wholeNumber(MAX_VISIBLE_MS),
  variant: oneOf(VARIANTS),
  linkId: matching(TARGET_ID, 'the id of a link'),
};

/** Checks a line of an import. Only traffic is looked into: any other event has to be there already. */
export function parseEventLine(json: string, now: string): EventLine {
  const line = fieldsOf(parseObject(json), ENVELOPE, ['id', 'stream', 'type', 'time', 'schemaVersion', 'data']);
  if (!isStreamName(line.stream)) throw mustBe('stream', 'like traffic-{page id}');
  if (categoryOf(line.stream) !== 'traffic') return line;

  const type = oneOf(Object.keys(TRAFFIC_SCHEMA_VERSIONS) as (keyof typeof TRAFFIC_SCHEMA_VERSIONS)[])(
    line.type,
    'type',
  );
  if (line.schemaVersion !== TRAFFIC_SCHEMA_VERSIONS[type])
    throw mustBe('schemaVersion', String(TRAFFIC_SCHEMA_VERSIONS[type]));
  if (line.time < FIRST_DAY || line.time > now) throw mustBe('time', `from ${FIRST_DAY} on, and not in the future`);
  const required = [
    'trackerId',
    'visitor',
    'visitorKind',
    'userAgent',
    'pageVersion',
    ...(type === 'LinkClicked' ? ['linkId'] : []),
  ];
  return { ...line, data: { ...fieldsOf(line.data, FACTS, required, 'data.') } };
}

function parseObject(json: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(json);
    if (isRecord(value)) return value;
  } catch {
    // Broken JSON gets the same message.
  }
  throw invalid('line_invalid', 'it is not one JSON object. The file must have one event on each line');
}

/** Tools such as pandas write null for an absent field. */
function fieldsOf<T>(input: Record<string, unknown>, rules: FieldRules<T>, required: string[], prefix = ''): T {
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const missing = required.find((name) => !(name in given));
  if (missing) throw invalid('line_invalid', `${prefix}${missing} is missing`);
  return parseFields(given, rules, prefix) as T;
}

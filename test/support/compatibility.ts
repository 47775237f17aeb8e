import { isDeepStrictEqual } from 'node:util';

// Each function lists what a program written against `old` can no longer rely on in `now`.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const EXACT_RULES = ['format', 'pattern', 'const', 'multipleOf', 'uniqueItems', 'not'];

export const apiBreaks = (old, now) => [...documentBreaks(inlined(old), inlined(now))];

export function toolBreaks(old, now) {
  const byName = (tools) => Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inlined(inputSchema)]));
  return [...eachKept('tool', byName(old), byName(now), (at, a, b) => schemaBreaks(at, a, b, 'request'))];
}

function* documentBreaks(old, now) {
  const schemes = [old, now].map(({ components }) => components?.securitySchemes);
  yield* eachKept('security scheme', schemes[0], schemes[1], function* (at, a, b) {
    if (['type', 'scheme', 'in', 'name'].some((key) => a[key] !== b[key])) yield `${at} changed`;
  });
  const operations = ({ paths, security }) =>
    Object.fromEntries(
      Object.entries(paths).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => [
          `${method.toUpperCase()} ${path}`,
          { security, ...operation },
        ]),
      ),
    );
  yield* eachKept('route', operations(old), operations(now), operationBreaks);
}

function* operationBreaks(at, old, now) {
  // Generated clients name their methods after it.
  if (old.operationId !== now.operationId) yield `${at} has another operationId`;

  const waysIn = ({ security }) => (security?.length ? security : [{}]);
  const isEnough = (given, asked) =>
    Object.entries<string[]>(asked).every(
      ([name, scopes]) => given[name] && scopes.every((scope) => given[name].includes(scope)),
    );
  if (!waysIn(old).every((given) => waysIn(now).some((asked) => isEnough(given, asked))))
    yield `${at} asks for other credentials`;
  if (waysIn(now).some((asked) => isEnough({}, asked)) && !waysIn(old).some((asked) => isEnough({}, asked)))
    yield `${at} no longer asks for credentials`;

  const asObject = ({ parameters = [] }) => ({
    properties: Object.fromEntries(parameters.map((each) => [`${each.in}:${each.name}`, each.schema])),
    required: parameters.filter(({ required }) => required).map((each) => `${each.in}:${each.name}`),
  });
  yield* schemaBreaks(`${at} parameters`, asObject(old), asObject(now), 'request');

  if (now.requestBody?.required && !old.requestBody?.required) yield `${at} body is now required`;
  yield* contentBreaks(`${at} body`, old.requestBody, now.requestBody, 'request');
  yield* eachKept(`${at} response`, old.responses, now.responses, (where, a, b) =>
    contentBreaks(where, a, b, 'response'),
  );
}

function contentBreaks(at, old, now, side) {
  return eachKept(at, old?.content, now?.content, (where, a, b) => schemaBreaks(where, a.schema, b.schema, side));
}

/** A request may accept more than it did. A response may gain fields and enum values, and nothing else. */
function* schemaBreaks(at, old, now, side) {
  if (choicesOf(old).length > 1 || choicesOf(now).length > 1) {
    const [each, among] = side === 'request' ? [old, now] : [now, old];
    const fits = (a, b) =>
      (side === 'request' ? schemaBreaks(at, a, b, side) : schemaBreaks(at, b, a, side)).next().done;
    if (!choicesOf(each).every((a) => choicesOf(among).some((b) => fits(a, b)))) yield `${at} changed its alternatives`;
    return;
  }

  // Whatever `narrow` allows, `wide` must allow too.
  const [narrow, wide] = side === 'request' ? [old, now] : [now, old];
  const isNumber = narrow.type === 'integer' && wide.type === 'number';
  if (wide.type && wide.type !== narrow.type && !isNumber) return yield `${at} changed type`;
  if (narrow.nullable && !wide.nullable) yield `${at} changed whether it may be null`;
  for (const rule of [...LOWER_BOUNDS, ...UPPER_BOUNDS, ...EXACT_RULES].filter((each) => each in wide)) {
    const isWithin = LOWER_BOUNDS.includes(rule)
      ? narrow[rule] >= wide[rule]
      : UPPER_BOUNDS.includes(rule) && narrow[rule] <= wide[rule];
    if (!isWithin && !isDeepStrictEqual(narrow[rule], wide[rule])) yield `${at} changed its ${rule}`;
  }
  for (const name of wide.required ?? []) {
    if (!narrow.required?.includes(name)) yield `${at} ${name} is now ${side === 'request' ? 'required' : 'optional'}`;
  }

  if (now.enum && (old.enum ? old.enum.some((value) => !now.enum.includes(value)) : side === 'request'))
    yield `${at} has fewer values`;
  if ('default' in old && !isDeepStrictEqual(old.default, now.default)) yield `${at} changed its default`;
  if (now.additionalProperties === false && old.additionalProperties !== false) yield `${at} has no other fields now`;

  const inner = (where, a, b) => schemaBreaks(where, a, b, side);
  yield* eachKept(at, old.properties, now.properties, inner);
  if (side === 'response' && old.additionalProperties?.type && now.properties) {
    for (const [name, schema] of Object.entries(now.properties))
      yield* inner(`${at} ${name}`, old.additionalProperties, schema);
    return;
  }
  for (const key of ['items', 'additionalProperties']) {
    const [a, b] = [old[key], now[key]].map((schema) => (typeof schema === 'object' ? schema : {}));
    if (typeof old[key] === 'object' || typeof now[key] === 'object') yield* inner(`${at} ${key}`, a, b);
  }
}

const choicesOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];

function* eachKept(at, old = {}, now = {}, compare) {
  for (const [name, value] of Object.entries(old)) {
    if (Object.hasOwn(now, name)) yield* compare(`${at} ${name}`, value, now[name]);
    else yield `${at} ${name} is gone`;
  }
}

/** Puts each schema in place of its references, so that renaming one breaks nothing, and spells it as OpenAPI 3.0 does. */
export function inlined(document, node = document) {
  if (Array.isArray(node)) return node.map((item) => inlined(document, item));
  if (node === null || typeof node !== 'object') return node;
  const { $ref, allOf = [], ...own } = node;
  const parts = $ref ? [document.components.schemas[$ref.split('/').at(-1)]] : allOf;
  const entries = Object.entries(own).map(([key, value]) => [key, inlined(document, value)]);
  return inOldSpelling(Object.assign({}, ...inlined(document, parts), Object.fromEntries(entries)));
}

function inOldSpelling(schema) {
  const { type, anyOf, const: only, ...own } = schema;
  if (typeof only === 'string') return { ...own, type, enum: [only] };
  const choices = Array.isArray(type) ? type.map((each) => ({ type: each })) : anyOf;
  if (!Array.isArray(choices)) return schema;
  const others = choices.filter((choice) => choice.type !== 'null');
  const nullable = others.length < choices.length && { nullable: true };
  return { ...own, ...(others.length === 1 ? others[0] : { anyOf: others }), ...nullable };
}

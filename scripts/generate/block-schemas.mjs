import { built } from '../lib/built.mjs';

/** @typedef {import('./schemas.mjs').Schema} Schema */

/**
 * Makes each block a union by `kind`, and adds what a kind declares in values: its help and its defaults.
 * @param {Record<string, Schema>} named
 */
export function describeBlocks(named) {
  const { KINDS, KIND_NAMES, blankBlock } = built('domain/blocks/block.js');
  /** @param {Schema} schema */
  const resolved = (schema) => named[schema.$ref?.replace(/.*\//, '')] ?? schema;
  const stored = named.Block?.anyOf.map(resolved);

  /** An item of a list, such as a date, may be sent in part too. @param {Schema} schema */
  function asSent(schema) {
    const { required, ...items } = resolved(schema.items ?? {});
    return required ? { ...schema, items } : schema;
  }

  const { refusalFrom } = built('domain/refusal.js');
  const isRequired = (/** @type {string} */ kind, /** @type {string} */ field) =>
    refusalFrom(() => KINDS[kind].rules[field](KINDS[kind].defaults[field], field)) !== undefined;

  const beforeId = { type: 'string', description: 'The block that it goes above. Without it, it goes last.' };
  const variants = KIND_NAMES.map((/** @type {string} */ name) => {
    const { id, kind, ...fields } = stored.find(
      (/** @type {Schema} */ each) => each.properties.kind.const === name,
    ).properties;
    /** @type {[string, Schema][]} */
    const sent = Object.entries(fields).map(([field, schema]) => [field, asSent(schema)]);
    const required = Object.keys(KINDS[name].defaults).filter((field) => isRequired(name, field));
    // In words, as some generators take a field with a `default` for a required one.
    const withDefaults = sent.map(([field, schema]) => {
      const words = required.includes(field)
        ? ''
        : `The default is \`${JSON.stringify(blankBlock(name, '')[field])}\`.`;
      return [field, { ...schema, description: `${schema.description ?? ''} ${words}`.trim() }];
    });
    const common = { type: 'object', title: name, description: KINDS[name].help };
    return [
      {
        ...common,
        required: ['kind', ...required],
        properties: { id, kind, ...Object.fromEntries(withDefaults), beforeId },
      },
      { ...common, properties: { ...Object.fromEntries(sent), expected: { type: 'object' } } },
    ];
  });
  named.NewBlock = {
    description: named.NewBlock?.description,
    oneOf: variants.map((/** @type {Schema[]} */ [added]) => added),
  };
  named.BlockUpdate = {
    description: named.BlockUpdate?.description,
    anyOf: variants.map((/** @type {Schema[]} */ [, changed]) => changed),
  };

  for (const name of ['Block', 'BlockView']) {
    const { anyOf, ...own } = resolved(named[name] ?? {});
    named[name] = { ...own, oneOf: anyOf };
  }
}

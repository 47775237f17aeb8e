import { parse } from '@messageformat/parser';

/**
 * The values that a text takes, by name, with their types.
 * @param {string} text In ICU MessageFormat.
 */
export const valuesOf = (text) =>
  new Map(argumentsIn(parse(text)).map((token) => [token.arg, isNumber(token) ? 'number' : 'Value']));

/**
 * What a translation has to keep: each value's name, and each case of a `select`. Plurals differ by language.
 * @param {string} text
 */
export const signatureOf = (text) =>
  new Set(
    argumentsIn(parse(text)).flatMap((token) =>
      token.type === 'select' ? token.cases.map(({ key }) => `${token.arg}=${key}`) : token.arg,
    ),
  );

/** @typedef {Extract<import('@messageformat/parser').Token, { arg: string }>} Argument */

/** @param {Argument} token */
const isNumber = (token) =>
  token.type === 'plural' || token.type === 'selectordinal' || (token.type === 'function' && token.key === 'number');

/**
 * @param {import('@messageformat/parser').Token[]} tokens
 * @returns {Argument[]}
 */
const argumentsIn = (tokens) =>
  tokens.flatMap((token) =>
    'arg' in token ? [token, ...('cases' in token ? token.cases.flatMap((each) => argumentsIn(each.tokens)) : [])] : [],
  );

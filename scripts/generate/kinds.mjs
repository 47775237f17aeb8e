// A kind of block is a file in each of three folders. These are the lists of those files.
import { readdirSync } from 'node:fs';
import { fromRoot } from '../lib/run.mjs';

const names = readdirSync(fromRoot('domain/blocks/kinds')).flatMap((file) => /^[a-z]+(?=\.ts$)/.exec(file) ?? []);

/** @param {(name: string) => string} line */
const each = (line) => names.map(line).join('\n');

/** @param {string} name */
const typeOf = (name) => `${name.charAt(0).toUpperCase()}${name.slice(1)}Block`;

/**
 * @param {string} noun Ends the name that each file exports, as in `linkForm`.
 * @param {string} type
 * @param {string} typeFile
 */
const appList = (noun, type, typeFile) => `import type { Block, BlockOf, KindName } from '@domain/blocks/block';
import type { ${type} } from '${typeFile}';
${each((name) => `import { ${name}${noun} } from './${name}';`)}

export const ${noun.toUpperCase()}S: { [Name in KindName]: ${type}<BlockOf<Name>> } = {
${each((name) => `  ${name}: ${name}${noun},`)}
};

export const ${noun.toLowerCase()}Of = (kind: KindName) => ${noun.toUpperCase()}S[kind] as ${type}<Block>;
`;

export const KIND_LISTS = {
  'domain/blocks/kinds.generated.ts': `${each((name) => `import { ${name.toUpperCase()}, type ${typeOf(name)} } from './kinds/${name}';`)}

export type Block =
${each((name) => `  | ${typeOf(name)}`)};

export const KINDS = {
${each((name) => `  ${name}: ${name.toUpperCase()},`)}
};
`,
  'frontend/src/public-page/blocks/looks.generated.ts': appList('Look', 'Look', '../context'),
  'frontend/src/features/blocks/forms/forms.generated.ts': appList('Form', 'BlockForm', './block-form'),
};

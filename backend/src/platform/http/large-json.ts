import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { StreamableFile } from '@nestjs/common';

const ITEMS_AT_ONCE = 100;

/** For an answer with long lists. Written in one go, a megabyte of it would hold up every page for some 40 ms. */
export function largeJson(answer: object): StreamableFile {
  return new StreamableFile(Readable.from(piecesOf(answer)), { type: 'application/json; charset=utf-8' });
}

async function* piecesOf(answer: object): AsyncIterable<string> {
  const fields = Object.entries(answer).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [index, [name, value]] of fields.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(name)}:${Array.isArray(value) ? '[' : JSON.stringify(value)}`;
    if (!Array.isArray(value)) continue;
    for (let from = 0; from < value.length; from += ITEMS_AT_ONCE) {
      await setImmediate();
      yield (from > 0 ? ',' : '') + JSON.stringify(value.slice(from, from + ITEMS_AT_ONCE)).slice(1, -1);
    }
    yield ']';
  }
  yield '}';
}

import { unzipSync, zipSync } from 'fflate';

/** What means something to one parser or another. */
const TOKENS = [
  ...' \t\r\n,;:."\'`\\/<>[]{}()|&#%@?=+-*_0\0\u00a0\u200b\u202e\u2028\ufeff\u0130\ud800😀',
  ...['""', '\r\n', '<a href="', '</a>', '<!--', '<![CDATA[', '&#x110000;', '&amp;', '%zz', '%00', '\\u0000', 'xn--'],
  ...['https://', 'javascript:', 'mailto:', 'www.', '__proto__', 'constructor', '1e999', '-1', '99999999999999999999'],
  ...[' and ', ' last ', ' since ', ' to ', ' days ago', 'February 30', '0000-00-00', '9999-12-31', '24:60', '+14:00'],
];
const JSON_VALUES = ['null', 'true', '0', '-1', '1e999', '""', '"constructor"', '[]', '[null]', '{}', '{"$date":{}}'];
const JSON_VALUE = /(?<=": ?)("(?:[^"\\]|\\.)*"|[\d.]+|true|false|null|\{[^{}]*\}|\[[^[\]]*\])/g;

/** Gives a sample with a few changes, of at most `maxBytes`. A ZIP file mostly has one of its files changed. */
export function mutated(sample, random, maxBytes) {
  const below = (bound) => Math.floor(random() * bound);
  const pick = (choices) => choices[below(choices.length)];

  if (sample.subarray(0, 2).toString() === 'PK' && random() < 0.8) {
    const files = unzipSync(sample);
    const name = pick(Object.keys(files));
    return Buffer.from(zipSync({ ...files, [name]: mutated(Buffer.from(files[name]), random, maxBytes) }));
  }

  // As Latin-1, each byte is one character.
  let text = sample.toString('latin1');
  const token = () => Buffer.from(pick(TOKENS)).toString('latin1');
  // A long run shows work that grows faster than its input.
  const run = (part) => part.repeat(random() < 0.1 ? maxBytes / 2 / (part.length + 1) : below(8));
  for (let left = 1 + below(3); left > 0; left--) {
    const start = below(text.length + 1);
    const end = start + below(pick([2, 10, 100]));
    const put = (part, from = start, to = end) => text.slice(0, from) + part + text.slice(to);
    const value = pick([...text.slice(0, 100_000).matchAll(JSON_VALUE)]);
    text = pick([
      () => put(''),
      () => put(token(), start, start),
      () => put(run(token() + pick(['', token()])), start, start),
      () => put(run(text.slice(start, end))),
      () => put(String.fromCharCode(below(256)), start, start + 1),
      () => put(text.slice(below(text.length)).slice(0, end - start)),
      ...(value ? Array(4).fill(() => put(pick(JSON_VALUES), value.index, value.index + value[0].length)) : []),
    ])();
  }
  return Buffer.from(text.slice(0, maxBytes), 'latin1');
}

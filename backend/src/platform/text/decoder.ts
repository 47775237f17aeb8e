import { analyse } from 'chardet';

/** What Windows programs save besides Unicode. The message `import.encodingChoice` names each. */
export const CODE_PAGES = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'koi8-r',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'shift_jis',
  'euc-kr',
  'gb18030',
  'big5',
  'macintosh',
];

/** chardet's answers that are likely enough to go by. It takes a short Spanish text for ISO-8859-2, for one. */
const LIKELY = /^(UTF-(8|16)|ISO-8859-[178]$|windows-(125[0-6]|874)|KOI8|Shift_JIS|EUC-|GB18030|Big5)/;
/** The confidence that chardet gives to whatever it cannot rule out. */
const NO_EVIDENCE = 10;
/** A word with a non-ASCII byte. The lookbehind keeps the search fast, and a match never splits a UTF-8 character. */
const WORD_BEYOND_ASCII = /[\x80-\xff](?<=([A-Za-z]{0,12}).)[@-\xff]{0,200}[\x80-\xbf]{0,3}/g;

/** Addresses and markup would pass for English, so chardet is shown only the words that need decoding. */
export function wordsBeyondAscii(bytes: Buffer, count: number): Buffer {
  const words: string[] = [];
  for (const [rest, start] of bytes.toString('latin1').matchAll(WORD_BEYOND_ASCII))
    if (words.push(`${start}${rest} `) === count) break;
  return Buffer.from(words.join(''), 'latin1');
}

/** The one place where bytes become text. `start` is the file or its first chunk. */
export function decoderFor(start: Buffer, declared?: string) {
  const decoder = new TextDecoder(declared ?? encodingOf(start));
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses € and curly quotes.
  return { encoding: decoder.encoding, decode: (bytes: Uint8Array) => decoder.decode(bytes, { stream: true }) };
}

function encodingOf(bytes: Buffer): string {
  // chardet knows UTF-16 only by its byte order mark.
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  // chardet needs four multi-byte characters to be sure of UTF-8.
  const sample = Buffer.concat(Array<Buffer>(4).fill(wordsBeyondAscii(bytes, 100)));
  const best = analyse(sample).find(({ name, confidence }) => LIKELY.test(name) && confidence > NO_EVIDENCE);
  return best?.name ?? 'windows-1252';
}

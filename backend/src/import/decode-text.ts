/* eslint-disable no-control-regex -- files are told apart by their control bytes */
import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { unreadable } from '../../../domain/import/incoming';

/** Matched against a file's first bytes, read as Latin-1. */
const NOT_TEXT: [signature: RegExp, what: string][] = [
  [/^%PDF/, 'a PDF document'],
  [/^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp[a-z])/s, 'a picture or video'],
  [/^\xd0\xcf\x11\xe0/, 'a spreadsheet or document. Save it as CSV first'],
  [/^\{\\rtf/, 'a rich-text document. Save it as plain text first'],
  [
    /^bplist|^From: <Saved by|^MIME-Version:/,
    'a web archive. Save the page as "Webpage, HTML only" or "Page Source" instead',
  ],
  [/^\x1f\x8b/, 'a compressed file. Unpack it first'],
];

/** Comes along with a list that was copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;

/** UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Every line then ends in `\n`. */
export function decodeText(file: Buffer): string {
  const start = file.subarray(0, 32).toString('latin1');
  const what = NOT_TEXT.find(([signature]) => signature.test(start))?.[1];
  if (what) throw unreadable(`That file cannot be imported: it is ${what}.`);

  // A byte order mark overrides this guess.
  const text = decodeBuffer(file, { userEncoding: guessEncoding(file) });
  if (text.includes('\0')) throw unreadable('That file is not text, so it cannot be a list of links');
  // Some editors end a file with Ctrl+Z, and joining files leaves marks in the middle.
  return text
    .replace(/\ufeff|\x1a$/g, '')
    .replace(/\r+\n|[\r\u0085\u2028]/g, '\n')
    .replace(CODE_FENCE, '');
}

function guessEncoding(file: Buffer): string {
  const start = file.subarray(0, 2000);
  const zerosAt = (parity: number) => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) > start.length / 10) return even > odd ? 'utf-16be' : 'utf-16le';
  return isUtf8(file) ? 'utf-8' : 'windows-1252';
}

import { stripVTControlCharacters } from 'node:util';
import { CODE_PAGES, decoderFor, wordsBeyondAscii } from '@backend/platform/text/decoder';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import { shorten, tidy } from '@domain/text';

/** Editors add a second byte order mark or a Ctrl+Z, and chats a code fence. */
const WRAPPING = /^\ufeff+|^\s{0,9}```\w*[\r\n]|```\s{0,9}$|\cZ$/g;

/** Outside Unicode the encoding is only a guess, so the preview asks. */
export function textOfFile(file: Buffer, questions: Questions): string {
  const guess = decoderFor(file);
  const decoder = guess.encoding.startsWith('utf-')
    ? guess
    : decoderFor(file, askEncoding(file, guess.encoding, questions));
  return stripVTControlCharacters(decoder.decode(file)).replace(WRAPPING, '').replaceAll('\u0085', '\n');
}

function askEncoding(file: Buffer, guess: string, questions: Questions): string {
  const words = wordsBeyondAscii(file, 4);
  if (words.length === 0) return guess;
  const labels = [guess, ...CODE_PAGES, 'utf-8'].map((encoding) => {
    const sample = shorten(tidy(decoderFor(words, encoding).decode(words)), 30);
    // A case of a `select` cannot have a hyphen.
    const names = { encoding: encoding.replace(/[-_]/g, ''), name: encoding.toUpperCase() };
    return [encoding, msg.encodingChoice({ sample, ...names })] as const;
  });
  const text = msg.encodingQuestion();
  return questions.ask({ id: 'encoding', text, examples: [] }, Object.fromEntries(labels), guess);
}

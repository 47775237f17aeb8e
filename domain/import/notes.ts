import type { ImportNote } from '../api/import';
import { msg } from '../messages/import.generated';
import { type Message, word } from '../messages/message';
import { Refusal } from '../refusal';
import { capitalized, shorten, tidy } from '../text';

/** A message, or text from the file, which is shown as it is. */
export type Phrase = Message | string;

/** An `ImportNote` before it is worded. */
export interface Note {
  entry: Phrase;
  reason: Refusal['reason'];
}

/** A reason may quote the file. */
const MAX_REASON_LENGTH = 300;

/** Names an entry of a file in a note. */
export function excerpt(...parts: (string | undefined)[]): Phrase {
  const text = parts
    .map((part) => tidy(part?.slice(0, 300) ?? ''))
    .filter(Boolean)
    .join(' · ');
  return shorten(text.slice(0, 300), 120) || msg.emptyEntry();
}

export const wordNote = ({ entry, reason }: Note, language: string): ImportNote => ({
  entry: typeof entry === 'string' ? entry : capitalized(word(entry, language)),
  reason: shorten(word(reason, language), MAX_REASON_LENGTH),
});

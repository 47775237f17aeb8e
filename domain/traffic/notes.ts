import type { ChartNote } from '../api/analytics';
import { msg } from '../messages/explain.generated';
import { invalid } from '../refusal';
import { parseDate } from './period';

export const MAX_NOTES = 1000;
const MAX_NOTE_LENGTH = 140;

export function parseNoteText(typed: string): string {
  const text = typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  if (!text || [...text].length > MAX_NOTE_LENGTH)
    throw invalid('note_invalid', msg.noteInvalid({ max: MAX_NOTE_LENGTH }));
  return text;
}

export interface NoteFields {
  day: string;
  text: string;
  isShared?: boolean;
}

export function parseNote({ day, text, isShared = false }: NoteFields, today: string): Omit<ChartNote, 'id'> {
  // No chart would show it.
  if (parseDate(day, 'day') > today) throw invalid('note_invalid', msg.noteInFuture());
  return { day, text: parseNoteText(text), isShared };
}

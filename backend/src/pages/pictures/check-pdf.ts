import { invalid } from '@domain/refusal';
import { kindOf } from './decoder/file-kind';

/** Enough for the library to tell most kinds apart. */
export const OPENING_BYTES = 4100;

/** Goes by the file's opening. It is never parsed, only handed on. */
export async function checkPdf(opening: Buffer): Promise<void> {
  if (opening.length === 0) throw invalid('file_empty', 'That file is empty');
  const kind = (await kindOf(opening))?.ext;
  if (kind === 'pdf') return;
  const named = kind ? `That is a .${kind} file, not a PDF` : 'That file is not a PDF';
  throw invalid('file_not_pdf', `${named}. Export or print it as a PDF, and upload that.`);
}

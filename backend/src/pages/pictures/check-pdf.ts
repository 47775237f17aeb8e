import { msg } from '@domain/messages/page.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { kindOf } from './decoder/file-kind';

/** Enough for the library to tell most kinds apart. */
export const OPENING_BYTES = 4100;

/** Goes by the file's opening. It is never parsed, only handed on. */
export async function checkPdf(opening: Buffer): Promise<void> {
  if (opening.length === 0) throw invalid('file_empty', ruleMsg.fileEmpty());
  const extension = (await kindOf(opening))?.ext;
  if (extension !== 'pdf') throw invalid('file_not_pdf', extension ? msg.otherThanPdf({ extension }) : msg.notPdf());
}

import type { PageProblem } from '@domain/api/workspaces';
import { word } from '@domain/messages/message';
import { isFinal } from '@domain/refusal';

/** For a change to many pages, which goes on past one that refuses. Gives that refusal, or nothing. */
export async function problemFrom(
  pageId: string,
  language: string,
  work: (pageId: string) => Promise<unknown>,
): Promise<PageProblem[]> {
  try {
    await work(pageId);
    return [];
  } catch (error) {
    if (!isFinal(error)) throw error;
    return [{ pageId, code: error.code, message: word(error.reason, language) }];
  }
}

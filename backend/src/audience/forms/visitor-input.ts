import type { PublishedPage } from '@backend/pages/published-pages';
import { inPageLanguage } from '@backend/visitors/public-page/answer-form';
import { languageOfTag } from '@domain/language/languages';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { invalid, Refusal } from '@domain/refusal';
import { parseSubscriberEmail } from '@domain/subscribers/signup';

export const formNotFound = ({ view }: PublishedPage) =>
  new Refusal('missing', 'form_not_found', inPageLanguage(noticeWords(view.language).formChanged));

/** Puts a refusal in the page's own words. */
export function worded(message: string | undefined, parse: () => string): string {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal && message ? invalid(error.code, inPageLanguage(message)) : error;
  }
}

/** The rule's own message names the typo. Other languages have one sentence among the page's words. */
export function visitorsEmail({ view: { language } }: PublishedPage, typed: string): string {
  const isEnglish = languageOfTag(language) === 'en';
  return worded(isEnglish ? undefined : noticeWords(language).badEmail, () => parseSubscriberEmail(typed));
}

import type { FastifyReply } from 'fastify';
import type { PublishedPage } from '@backend/pages/published-pages';
import { isForm } from '@backend/platform/http/bodies';
import { describeError, Throttled } from '@backend/platform/http/errors';
import { languageOf } from '@backend/platform/http/language';
import type { FormAnswer } from '@domain/api/forms';
import { catalogueFor, word } from '@domain/messages/message';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageWords } from '@domain/messages/page-words.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { pageNotFound } from '@domain/page/decide';
import { Refusal } from '@domain/refusal';
import { PageHtml } from './page-html';

type TooMany = 'tooMany' | 'tooBusy' | 'tooManyReports' | 'tooManyGuesses';

/** Answers a page's form in its language: with HTML if it was posted as a form, and else with JSON. */
export async function answerForm(
  html: PageHtml,
  page: PublishedPage | undefined,
  reply: FastifyReply,
  { status, tooMany }: { status: number; tooMany: TooMany },
  take: (page: PublishedPage) => Promise<FormAnswer>,
): Promise<void> {
  const wantsHtml = isForm(reply.request);
  try {
    if (!page) throw pageNotFound();
    const answer = await take(page);
    if (!wantsHtml) return void reply.status(status).send(answer);
    const { message, redirect, links = redirect ? [{ label: message, url: redirect }] : undefined } = answer;
    // Not a redirect, as the page's Content-Security-Policy lets its forms lead to no other site.
    if (redirect) void reply.header('refresh', `0; url=${redirect}`);
    html.sendMessage({ heading: message, actions: links }, page, reply, status);
  } catch (caught) {
    const language = page?.view.language ?? languageOf(reply.request);
    const error = inLanguage(caught, language, tooMany);
    const { statusCode, message } = describeError(error, catalogueFor(language));
    if (!wantsHtml || statusCode === 500) throw error;
    html.sendMessage({ heading: message }, page, reply, statusCode);
  }
}

/** For a refusal in the page's own words, which the visitor's `Accept-Language` does not change. */
export const inPageLanguage = (text: string) => requestMsg.alreadyWorded({ text });

function inLanguage(error: unknown, language: string, tooMany: TooMany): unknown {
  if (error instanceof Throttled)
    return new Throttled(inPageLanguage(noticeWords(language)[tooMany]), error.retryAfterSeconds);
  const { statusCode, code } = describeError(error, 'en');
  if (statusCode === 503) return new Refusal('unavailable', code, inPageLanguage(pageWords(language).tryAgain));
  if (!(error instanceof Refusal)) return error;
  return new Refusal(error.kind, code, inPageLanguage(word(error.reason, catalogueFor(language))));
}

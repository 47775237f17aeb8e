import type { FastifyReply } from 'fastify';
import type { PublishedPage } from '@backend/pages/published-pages';
import { isForm } from '@backend/platform/http/bodies';
import { describeError, Throttled } from '@backend/platform/http/errors';
import type { FormAnswer } from '@domain/api/subscribers';
import { noticeWords } from '@domain/language/notice-words';
import { pageWords } from '@domain/language/page-words';
import { pageNotFound } from '@domain/page/decide';
import { Refusal } from '@domain/refusal';
import { PageHtml } from './page-html';

/** Answers a page's form in its language: with HTML if it was posted as a form, and else with JSON. `take` gives the sentence to show. */
export async function answerForm(
  html: PageHtml,
  page: PublishedPage | undefined,
  reply: FastifyReply,
  { status, tooMany }: { status: number; tooMany: 'tooMany' | 'tooManyReports' },
  take: (page: PublishedPage) => Promise<string>,
): Promise<void> {
  const wantsHtml = isForm(reply.request);
  try {
    if (!page) throw pageNotFound();
    const message = await take(page);
    if (wantsHtml) html.sendMessage({ heading: message }, page, reply, status);
    else void reply.status(status).send({ message } satisfies FormAnswer);
  } catch (caught) {
    const language = page?.view.language ?? 'en';
    const error = inLanguage(caught, noticeWords(language)[tooMany], pageWords(language).tryAgain);
    const { statusCode, message } = describeError(error);
    if (!wantsHtml || statusCode === 500) throw error;
    html.sendMessage({ heading: message }, page, reply, statusCode);
  }
}

function inLanguage(error: unknown, tooMany: string, tryAgain: string): unknown {
  if (error instanceof Throttled) return new Throttled(tooMany, error.retryAfterSeconds);
  const { statusCode, code } = describeError(error);
  return statusCode === 503 ? new Refusal('unavailable', code, tryAgain) : error;
}

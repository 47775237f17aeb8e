import type { MailingFields } from '../api/mailings';
import { BLOCK_ID } from '../blocks/parts';
import { markdownOf, textOf } from '../blocks/rules';
import { givenFields, ifGiven } from '../changes';
import { invalidField } from '../fields';
import { msg } from '../messages/rule.generated';
import { withTags } from '../short-links/destination';
import { shorten } from '../text';

export const MAILINGS_AT_ONCE = 100;
export const MAX_MAILING_BLOCKS = 20;

export const parseSubject = textOf('subject', msg.labelSubject(), 150, { required: true });
export const parseMailingText = markdownOf('text', msg.labelText(), 20_000, true);
export const parseLegalLine = textOf('legal_line', msg.labelLegalLine(), 300);

/** Checks those that are given. */
export function parseMailingFields(input: Partial<MailingFields>): Partial<MailingFields> {
  const { subject, text, legalLine, blockIds, formId } = input;
  const isTooMany = blockIds && blockIds.length > MAX_MAILING_BLOCKS;
  if (isTooMany || blockIds?.some((id) => !BLOCK_ID.test(id)))
    throw invalidField(msg.mustBeList({ name: 'blockIds', max: MAX_MAILING_BLOCKS }));
  if (typeof formId === 'string' && !BLOCK_ID.test(formId)) throw invalidField(msg.mustBeId({ name: 'formId' }));
  return givenFields({
    ...input,
    subject: ifGiven(subject, parseSubject),
    text: ifGiven(text, (typed) => parseMailingText(typed, 'text')),
    legalLine: ifGiven(legalLine, parseLegalLine),
  });
}

/** Like `2030-03-01-new-single-k3x9`. It reads well in a report, and no two mailings share one. */
export function campaignFor(subject: string, id: string, day: string): string {
  const words = subject.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [day, shorten(words.slice(0, 4).join('-'), 40), id.slice(-4)].filter(Boolean).join('-');
}

/** An address that has tags of its own keeps only those. */
export const withCampaign = (url: string, campaign: string) =>
  /[?&]utm_/i.test(url)
    ? url
    : withTags(url, { utm_source: 'newsletter', utm_medium: 'email', utm_campaign: campaign });

import type { ContactBlock } from '@domain/blocks/kinds/contact';
import type { Appearance } from '@domain/blocks/kinds/dates';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { telAddress } from '@domain/page/phone';
import type { Message } from '@frontend/public-page/render';
import { classifyUserAgent } from '@projections/traffic/classify/user-agent';

// The browsers inside Instagram, TikTok and other apps do nothing with a download. There, a page stands in for the file.

export type FileType = 'pdf' | 'vcf' | 'ics';
type Details = NonNullable<Message['details']>;

/** In a file's address, it asks for the file itself in any browser. */
export const INSIST = 'download';

/** The words and links that lead out of an app's browser. Undefined in a browser that can open the file. */
export function wayOut(
  type: FileType,
  url: string,
  userAgent: string,
  language: string,
): Pick<Message, 'text' | 'actions'> | undefined {
  const client = classifyUserAgent(userAgent);
  if (client === 'bot' || !client.app) return undefined;
  const isAndroid = client.system === 'Android';
  // An iPhone shows a PDF in any app. Android's web view has no viewer.
  if (type === 'pdf' && !isAndroid) return undefined;
  const words = noticeWords(language);
  const file = `${url.replace(/\?.*/, '')}?${INSIST}`;
  return {
    text: words.appCannotOpen({ app: client.app }),
    actions: [
      { label: words.openInBrowser, url: inBrowser(file, client.app, isAndroid) },
      { label: words.tryHere, url: file },
    ],
  };
}

/** An app is free to ignore these, and TikTok often does, so the text also names the app's own menu. */
function inBrowser(url: string, app: string, isAndroid: boolean): string {
  if (isAndroid) return url.replace(/^(\w+):(.*)/, 'intent:$2#Intent;scheme=$1;end');
  return app === 'Instagram' ? `instagram://extbrowser/?url=${encodeURIComponent(url)}` : `x-safari-${url}`;
}

const filled = (details: Details) => details.filter(({ text }) => text);
const joined = (...parts: string[]) => parts.filter(Boolean).join(', ');

export const contactDetails = (card: ContactBlock) =>
  filled([
    { text: joined(card.jobTitle, card.givenName || card.familyName ? card.organization : '') },
    ...[card.phone, card.workPhone].map((text) => ({ text, url: telAddress(text) })),
    ...[card.email, card.workEmail].map((text) => ({ text, url: `mailto:${text}` })),
    { text: card.url, url: card.url },
    { text: joined(card.street, `${card.postalCode} ${card.city}`.trim(), card.region, card.country) },
  ]);

export function dateDetails({ day, time, place, venue }: Appearance, language: string): Details {
  const format = {
    dateStyle: 'full',
    timeStyle: time ? 'short' : undefined,
    calendar: 'gregory',
    timeZone: 'UTC',
  } as const;
  return [
    { text: new Date(`${day}T${time || '00:00'}Z`).toLocaleString(language, format) },
    { text: joined(venue, place) },
  ];
}

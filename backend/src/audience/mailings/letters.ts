import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { PublishedPage } from '@backend/pages/published-pages';
import { unsubscribeHeaders } from '@backend/platform/mail/mailer';
import type { Mail } from '@backend/platform/mail/smtp';
import { Settings } from '@backend/platform/settings';
import { withGateOf } from '@domain/blocks/locked';
import { groupOf } from '@domain/blocks/nesting';
import { hostsOf } from '@domain/hosts/host';
import { languageOfTag } from '@domain/language/languages';
import { fitsInMail, mailCardOf } from '@domain/mailings/mail-card';
import { withCampaign } from '@domain/mailings/mailing';
import { renderMarkdown } from '@domain/markdown/markdown';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageWords } from '@domain/messages/page-words.generated';
import { pageUrl, partsUrl } from '@domain/page/page-path';
import { type MailContent, renderMail } from '@frontend/public-page/render';
import { SignedLinks } from '../signed-links';
import { asText, unescaped } from './plain-text';

/** A mail that is the same for every reader, but for the link to leave. */
export interface PageLetter extends Required<Pick<Mail, 'subject' | 'text' | 'html' | 'language' | 'fromName'>> {
  replyTo?: string;
  /** Stands where that link goes. It is random, so that no text can put a reader's link anywhere else. */
  placeholder: string;
  /** Those that its blocks and its legal notice lead to, for a ban that comes while it is being sent. */
  hosts?: string[];
}

interface Wording {
  subject: string;
  text: string;
  legalLine: string;
  campaign: string;
  blockIds?: string[];
  /** By default, the button leads to the page. */
  action?: MailContent['action'];
}

export function addressed(
  { placeholder, hosts, html, text, ...letter }: PageLetter,
  to: string,
  unsubscribeUrl: string,
): Mail {
  const withLink = (body: string) => body.replaceAll(placeholder, unsubscribeUrl);
  return { ...letter, to, html: withLink(html), text: withLink(text), headers: unsubscribeHeaders(unsubscribeUrl) };
}

/** Writes mail in a page's name, language and look. */
@Injectable()
export class Letters {
  constructor(
    private readonly links: SignedLinks,
    private readonly settings: Settings,
  ) {}

  write({ view, ownOrigin }: Pick<PublishedPage, 'view' | 'ownOrigin'>, wording: Wording): PageLetter {
    const { subject, legalLine, campaign, blockIds = [] } = wording;
    const { publicUrl, rootPage } = this.settings;
    const url = pageUrl(view.username, { publicUrl, rootPage, ownOrigin });
    const parts = partsUrl(view.username, { publicUrl, ownOrigin });
    const [words, { legalNotice, report }] = [noticeWords(view.language), pageWords(view.language)];
    const footer = view.blocks.find((block) => block.kind === 'footer');
    const legalUrl = footer && (footer.legalUrl || (footer.legalText && `${parts}/legal`));
    const tagged = (address: string) => withCampaign(address, campaign);
    const placeholder = randomUUID();
    const content: MailContent = {
      view,
      subject,
      text: renderMarkdown(wording.text).replace(
        / href="([^"]*)"/g,
        (_all, href: string) => ` href="${escaped(tagged(unescaped(href)))}"`,
      ),
      blocks: view.blocks
        .filter((block) => blockIds.includes(block.id) && fitsInMail(block))
        .map((block) => withGateOf(groupOf(view.blocks, block), block)),
      pageUrl: url,
      tagged,
      pictureUrl: (id) => this.links.to('picture', id),
      action: wording.action ?? { label: words.visitPage({ name: view.displayName }), url: tagged(url) },
      footer: {
        lines: [words.whyThisMail({ page: url }), legalLine || view.displayName],
        links: [
          { label: words.unsubscribe, url: placeholder },
          ...(legalUrl ? [{ label: legalNotice, url: legalUrl }] : []),
          { label: report, url: `${parts}/report` },
        ],
      },
    };
    const urls = content.blocks.flatMap((block) => mailCardOf(block, view).buttons.map((button) => button.url));
    // A display name could be anyone's, so the site's own stands beside it.
    const fromName = `${view.displayName} · ${new URL(publicUrl).hostname}`;
    return {
      subject,
      fromName,
      placeholder,
      hosts: [...urls, footer?.legalUrl ?? ''].flatMap(hostsOf),
      language: languageOfTag(view.language),
      html: renderMail(content),
      text: asText(content),
    };
  }
}

const escaped = (url: string) => url.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

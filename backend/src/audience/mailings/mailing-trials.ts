import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { Accounts } from '@backend/identity/accounts';
import { DomainBook } from '@backend/pages/domain-book';
import { PageReader } from '@backend/pages/page-reader';
import { PublishedPages } from '@backend/pages/published-pages';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { Mailer } from '@backend/platform/mail/mailer';
import { Settings } from '@backend/platform/settings';
import type { MailingFields, MailingPreview } from '@domain/api/mailings';
import { msg } from '@domain/messages/audience.generated';
import { withItems } from '@domain/page/content';
import { visibleContent } from '@domain/page/public-view';
import { Refusal } from '@domain/refusal';
import { SignedLinks } from '../signed-links';
import { subscribersIn } from '../subscribers/subscriber';
import { addressed, Letters } from './letters';
import { MailAllowance } from './mail-allowance';
import { readersOf } from './readers';

/** Shows a mailing before it is sent: on the screen, or in its writer's own inbox. */
@Injectable()
export class MailingTrials {
  private readonly previews: RateLimit;
  private readonly tests: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly reader: PageReader,
    private readonly pages: PublishedPages,
    private readonly domains: DomainBook,
    private readonly letters: Letters,
    private readonly links: SignedLinks,
    private readonly allowance: MailAllowance,
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    settings: Settings,
    limits: StoredLimits,
  ) {
    this.previews = new RateLimit(settings, { what: msg.limitedPreviews(), count: 300, perMinutes: 5 });
    this.tests = limits.create('test-mails', { what: msg.limitedTests(), count: 20, perMinutes: 60 });
  }

  async preview({ pageId, accountId }: Actor, fields: MailingFields): Promise<MailingPreview> {
    await this.previews.take(accountId);
    const { html = '', text } = await this.mailOf(pageId, fields, '');
    const allowance = await this.allowance.of(pageId);
    const recipients = await subscribersIn(this.db).countDocuments(readersOf({ ...fields, pageId }, allowance));
    return { html, text, recipients, dailyLimit: allowance.limit, leftToday: allowance.left };
  }

  /** Only to an address that the account has confirmed, or it would be a way to mail anyone. */
  async test({ pageId, accountId }: Actor, fields: MailingFields): Promise<void> {
    this.mailer.checkIsOn();
    const { email, isUnconfirmed } = (await this.accounts.byId(accountId)) ?? {};
    if (!email || isUnconfirmed) throw new Refusal('conflict', 'email_unconfirmed', msg.testNeedsAddress());
    await this.tests.take(accountId);
    const topic = randomUUID();
    await this.mailer.queueWritten(await this.mailOf(pageId, fields, email), { topic, pageId, accountId });
    await this.mailer.outcomeOf(topic);
  }

  private async mailOf(pageId: string, fields: MailingFields, to: string) {
    const page = (await this.pages.byId(pageId)) ?? {
      view: visibleContent(withItems(await this.reader.current(pageId)), Date.now()),
      ownOrigin: this.domains.addressOf(pageId).ownOrigin,
    };
    return addressed(
      this.letters.write(page, { ...fields, campaign: 'test' }),
      to,
      this.links.to('unsubscribe', 'test'),
    );
  }
}

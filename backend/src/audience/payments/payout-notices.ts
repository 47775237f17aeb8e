import { Injectable } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { OwnerMail } from '@backend/access/owner-mail';
import { accountName, Accounts } from '@backend/identity/accounts';
import { PageReader } from '@backend/pages/page-reader';
import type { Paragraph } from '@backend/platform/mail/mailer';
import { msg } from '@domain/messages/audience.generated';
import type { Tips } from '@domain/payments/payments';

export const detailsOf = ({ name, pixKey, iban, upiId, links }: Tips) =>
  [name, pixKey, iban, upiId, ...links].filter(Boolean);

/** Tells a page's owners where its money goes, whenever that or they have changed. */
@Injectable()
export class PayoutNotices {
  constructor(
    private readonly reader: PageReader,
    private readonly accounts: Accounts,
    private readonly owners: OwnerMail,
  ) {}

  async ofChange({ pageId, accountId }: Actor, what: Paragraph): Promise<void> {
    const { username } = await this.reader.current(pageId);
    const account = await this.accounts.byId(accountId);
    await this.owners.tell(pageId, msg.payoutsChangedSubject({ username }), [
      msg.payoutsChangedBy({ account: account ? accountName(account) : accountId, username }),
      what,
      msg.payoutsIfUnexpected(),
      this.owners.linkTo(pageId, 'payments'),
    ]);
  }

  async ofOwnerLeaving(pageId: string): Promise<void> {
    const page = (await this.reader.find(pageId))?.page;
    if (!page) return;
    const { tips, stripeKey } = page.payments;
    const details = [...detailsOf(tips), ...(stripeKey ? [`Stripe …${stripeKey}`] : [])];
    if (details.length === 0) return;
    await this.owners.tell(pageId, msg.checkPayoutsSubject({ username: page.username }), [
      [msg.checkPayouts(), ...details],
      this.owners.linkTo(pageId, 'payments'),
    ]);
  }
}

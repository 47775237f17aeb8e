import { Injectable } from '@nestjs/common';
import type { ClientSession } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import { Mailer } from '@backend/platform/mail/mailer';
import { languageOfTag } from '@domain/language/languages';
import { msg } from '@domain/messages/audience.generated';
import { intl } from '@domain/messages/formats';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { formatMoney } from '@domain/payments/format-money';
import { SignedLinks } from '../signed-links';
import type { StoredOrder } from './order';

/** Tells the buyer and the page's owners what has become of an order. */
@Injectable()
export class OrderMails {
  constructor(
    private readonly mailer: Mailer,
    private readonly owners: OwnerMail,
    private readonly links: SignedLinks,
  ) {}

  async ofPayment(order: StoredOrder, session: ClientSession): Promise<void> {
    const { _id, pageId, title, amount, currency, email, name, address, language } = order;
    const words = noticeWords(language);
    const price = formatMoney(amount, currency, language);
    await this.tellBuyer(
      order,
      [words.paidFor({ title, price }), words.orderIsHere, this.links.to('order', _id)],
      session,
    );
    const sale = { title, price: intl.money(amount, currency), isTest: order.isTest };
    const buyer = [name, email, address].filter(Boolean).join('\n');
    const paragraphs = [msg.sold(sale), buyer, this.owners.linkTo(pageId, 'payments')];
    await this.owners.tell(pageId, msg.sold(sale), paragraphs, { replyTo: email || undefined, session });
  }

  ofFailure(order: StoredOrder, session: ClientSession): Promise<void> {
    return this.tellBuyer(order, [noticeWords(order.language).paymentFailed], session);
  }

  private async tellBuyer(
    { pageId, email: to, title, language, isTest }: StoredOrder,
    paragraphs: string[],
    session: ClientSession,
  ): Promise<void> {
    const letter = {
      to,
      language: languageOfTag(language),
      subject: noticeWords(language).yourOrder({ title }),
      paragraphs,
    };
    // Test payments are free, and could name anyone's address.
    const mayWrite = to && (!isTest || (await this.owners.includes(pageId, to)));
    if (mayWrite) await this.mailer.queue(letter, { pageId, groupKey: 'orders' }, session);
  }
}

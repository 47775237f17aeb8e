import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { mailboxOf } from '@domain/accounts/email';
import { msg } from '@domain/messages/account.generated';
import type { Message } from '@domain/messages/message';
import { type Charge, takeAll } from '../platform/http/charges';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { type Letter, Mailer } from '../platform/mail/mailer';
import { type Address, addressKey } from './addresses';
import { Sms } from './codes/sms';
import { refundedOnFailure, type Requester, subjectFor } from './guesses';

/** A discreet request takes this long, whether or not it sent anything. */
const DISCREET_MS = 200;

export interface Sending {
  to: Address;
  by: Requester;
  /** `verify` is for an address that nobody has shown to be theirs yet. */
  purpose: 'verify' | 'reset' | 'signIn' | 'reauthenticate';
}

export interface Outgoing extends Pick<Letter, 'language' | 'subject' | 'paragraphs'> {
  /** The account's own spelling, as another that looks the same may be someone else's mailbox. */
  to?: string;

  /** Names its link or code, so that a newer one takes the place of one that is still waiting. */
  topic: string;
  /** It is not sent after its link or code has expired. */
  lastsMinutes: number;
  accountId?: string;
  /** For an account that has not confirmed its address. */
  isUnconfirmed?: boolean;
  onUnsent?: () => Promise<void>;
}

type Limits = Record<'network' | 'recipientFromNetwork' | 'recipient' | 'inbox', RateLimit>;

const inboxOf = ({ type, value }: Address) => (type === 'email' ? mailboxOf(value) : value);

/** Sends links and codes, by mail or SMS, within limits. They hold nothing that a user wrote. */
@Injectable()
export class Messenger {
  private readonly limits: Record<Address['type'], Limits>;

  constructor(
    private readonly mailer: Mailer,
    private readonly sms: Sms,
    limits: StoredLimits,
  ) {
    const hourly = (name: string, what: Message, count: number) => limits.create(name, { what, count, perMinutes: 60 });
    const limitsOn = (name: string, fromNetwork: Message, toRecipient: Message, perNetwork: number): Limits => ({
      network: hourly(name, fromNetwork, perNetwork),
      recipientFromNetwork: hourly(`${name} to and from`, toRecipient, 5),
      recipient: hourly(`${name} to`, toRecipient, 10),
      inbox: hourly(`${name} to inbox`, toRecipient, 5),
    });
    this.limits = {
      email: limitsOn('emails', msg.emails(), msg.emailsToAddress(), 1000),
      phone: limitsOn('text messages', msg.texts(), msg.textsToNumber(), 20),
    };
  }

  /** Throws if the address is refused at once. */
  async send(sending: Sending, write: () => Promise<Outgoing>): Promise<'sent' | 'delayed'> {
    const charges = await this.admit(sending);
    const message = await write();
    await this.queue(sending.to, message);
    if (sending.to.type === 'phone') return this.sms.outcomeOf(message.topic);
    return refundedOnFailure(charges, this.mailer.outcomeOf(message.topic));
  }

  /** For a message that goes only to an account. Neither the answer nor its timing depends on `write`. */
  async sendDiscreetly(sending: Sending, write: () => Promise<Outgoing | undefined>): Promise<void> {
    await this.admit(sending);
    await Promise.all([
      write().then((message) => message && this.queueIfRoom(sending.to, message)),
      setTimeout(DISCREET_MS),
    ]);
  }

  /** Each purpose is counted apart, so strangers can use up the reset allowance only by sending the owner reset links. */
  private async admit({ to, by, purpose }: Sending): Promise<Charge[]> {
    if (to.type === 'phone') await this.sms.check(to.value);
    else this.mailer.checkIsOn();
    const { network, recipientFromNetwork, recipient, inbox } = this.limits[to.type];
    const subject = subjectFor(by, addressKey(to));
    const charges: Charge[] = [
      [recipientFromNetwork, `${networkOf(by.ip)} ${subject}`],
      purpose === 'verify' ? [inbox, inboxOf(to)] : [recipient, `${purpose} ${subject}`],
    ];
    // Each text costs the site money.
    if (!by.isOwner || to.type === 'phone') charges.push([network, networkOf(by.ip)]);
    await takeAll(charges, msg.useNewest());
    return charges;
  }

  /** Anyone can make accounts for `name+1@…`, `name+2@…` and so on. A refusal would tell that this one exists. */
  private async queueIfRoom(to: Address, message: Outgoing): Promise<void> {
    const hasRoom =
      !message.isUnconfirmed || (await this.limits[to.type].inbox.tryToTake(`unconfirmed ${inboxOf(to)}`));
    return hasRoom ? this.queue(to, message) : message.onUnsent?.();
  }

  private queue({ type, value }: Address, message: Outgoing): Promise<void> {
    const { to = value, language, subject, paragraphs, topic, lastsMinutes, accountId } = message;
    const letter = { to, language, subject, paragraphs };
    const options = { topic, accountId, deadline: new Date(Date.now() + lastsMinutes * 60_000) };
    return type === 'email'
      ? this.mailer.queue(letter, { ...options, isForSignIn: true })
      : this.sms.queue(letter, options);
  }
}

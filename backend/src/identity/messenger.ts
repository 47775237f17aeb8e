import { setTimeout } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { mailboxOf } from '@domain/accounts/email';
import { Refusal } from '@domain/refusal';
import { type Charge, takeAll } from '../platform/http/charges';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Logger } from '../platform/logger';
import { Mailer } from '../platform/mailer';
import { type Address, addressKey } from './addresses';
import { Sms } from './codes/sms';
import { refundedOnFailure, type Requester, StoredLimits, subjectFor } from './stored-limits';

const UNTOLD_MS = 200;

export interface Sending {
  to: Address;
  by: Requester;
  /** `verify` is for an address that nobody has shown to be theirs yet. */
  purpose: 'verify' | 'reset' | 'signIn' | 'reauthenticate';
}

export interface Message {
  /** The account's own spelling, as another that looks the same may be someone else's mailbox. */
  to?: string;
  subject: string;
  text: string;
  /** For an account that has not confirmed its address. */
  isUnconfirmed?: boolean;
  onFailure?: () => Promise<void>;
}

type Limits = Record<'network' | 'recipientFromNetwork' | 'recipient' | 'inbox', RateLimit>;

const inboxOf = ({ type, value }: Address) => (type === 'email' ? mailboxOf(value) : value);

/** Sends links and codes, by mail or SMS, within limits. They hold nothing that a user wrote. */
@Injectable()
export class Messenger implements BeforeApplicationShutdown {
  private readonly limits: Record<Address['type'], Limits>;
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly mailer: Mailer,
    private readonly sms: Sms,
    private readonly logger: Logger,
    limits: StoredLimits,
  ) {
    const hourly = (name: string, what: string, count: number) => limits.create(name, { what, count, perMinutes: 60 });
    const limitsOn = (messages: string, recipient: string, perNetwork: number): Limits => ({
      network: hourly(messages, messages, perNetwork),
      recipientFromNetwork: hourly(`${messages} to and from`, `${messages} to that ${recipient}`, 5),
      recipient: hourly(`${messages} to`, `${messages} to that ${recipient}`, 10),
      inbox: hourly(`${messages} to inbox`, `${messages} to that ${recipient}`, 5),
    });
    this.limits = { email: limitsOn('emails', 'address', 1000), phone: limitsOn('text messages', 'number', 20) };
  }

  async send(sending: Sending, write: () => Promise<Message>): Promise<void> {
    const charges = await this.admit(sending);
    await this.deliver(sending.to, await write(), charges);
  }

  /** For a message that goes only to an account. Neither the answer nor its timing depends on `write`. */
  async sendDiscreetly(sending: Sending, write: () => Promise<Message | undefined>): Promise<void> {
    const charges = await this.admit(sending);
    if (sending.to.type === 'email') await refundedOnFailure(charges, this.mailer.check());
    const delivery = write()
      .then((message) => message && this.deliverIfRoom(sending.to, message, charges))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) this.logger.warn('A link or code could not be sent', error);
      })
      .finally(() => this.underWay.delete(delivery));
    this.underWay.add(delivery);
    // Usually long enough for it to have left.
    await setTimeout(UNTOLD_MS);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.underWay);
  }

  /** Each purpose is counted apart, so strangers can use up the reset allowance only by sending the owner reset links. */
  private async admit({ to, by, purpose }: Sending): Promise<Charge[]> {
    if (to.type === 'phone') await this.sms.check(to.value);
    const { network, recipientFromNetwork, recipient, inbox } = this.limits[to.type];
    const subject = subjectFor(by, addressKey(to));
    const charges: Charge[] = [
      [recipientFromNetwork, `${networkOf(by.ip)} ${subject}`],
      purpose === 'verify' ? [inbox, inboxOf(to)] : [recipient, `${purpose} ${subject}`],
    ];
    // Each text costs the site money.
    if (!by.isOwner || to.type === 'phone') charges.push([network, networkOf(by.ip)]);
    await takeAll(charges, 'If one has arrived, use the newest.');
    return charges;
  }

  /** Anyone can make accounts for `name+1@…`, `name+2@…` and so on. A refusal would tell that this one exists. */
  private async deliverIfRoom(to: Address, message: Message, charges: Charge[]): Promise<void> {
    if (!message.isUnconfirmed) return this.deliver(to, message, charges);
    const [limit, key]: Charge = [this.limits[to.type].inbox, `unconfirmed ${inboxOf(to)}`];
    return (await limit.tryToTake(key)) ? this.deliver(to, message, [...charges, [limit, key]]) : message.onFailure?.();
  }

  private async deliver({ type, value }: Address, message: Message, charges: Charge[]): Promise<void> {
    const { to = value, subject, text } = message;
    const delivery = type === 'email' ? this.mailer.send({ to, subject, text }) : this.sms.send(to, text);
    await refundedOnFailure(charges, delivery).catch(async (error: unknown) => {
      await message.onFailure?.();
      throw error;
    });
  }
}

import { setTimeout } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Refusal } from '../../../domain/refusal';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Logger } from '../platform/logger';
import { Mailer } from '../platform/mailer';
import { type Address, addressKey } from './addresses';
import { Sms } from './codes/sms';
import { StoredLimits } from './stored-limits';

const UNTOLD_MS = 200;

export interface Message {
  /** The account's own spelling, as another that looks the same may be someone else's mailbox. */
  to?: string;
  subject: string;
  text: string;
}

/** Sends links and codes, by mail or SMS, within limits. They hold nothing that a user wrote. */
@Injectable()
export class Messenger implements BeforeApplicationShutdown {
  private readonly limits: Record<Address['type'], { perRecipient: RateLimit; perNetwork: RateLimit }>;
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly mailer: Mailer,
    private readonly sms: Sms,
    private readonly logger: Logger,
    limits: StoredLimits,
  ) {
    const hourly = (what: string, count: number) => limits.create(what, { what, count, perMinutes: 60 });
    this.limits = {
      email: { perRecipient: hourly('emails to that address', 5), perNetwork: hourly('emails', 200) },
      phone: { perRecipient: hourly('text messages to that number', 5), perNetwork: hourly('text messages', 20) },
    };
  }

  async send(to: Address, ip: string, write: () => Promise<Message>): Promise<void> {
    await this.admit(to, ip);
    await this.deliver(to, await write());
  }

  /** For a message that goes only to an account. Neither the answer nor its timing depends on `write`. */
  async sendDiscreetly(to: Address, ip: string, write: () => Promise<Message | undefined>): Promise<void> {
    await this.admit(to, ip);
    if (to.type === 'email') await this.mailer.check();
    const sending = write()
      .then((message) => message && this.deliver(to, message))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) this.logger.warn('A link or code could not be sent', error);
      })
      .finally(() => this.underWay.delete(sending));
    this.underWay.add(sending);
    // Usually long enough for it to have left.
    await setTimeout(UNTOLD_MS);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.underWay);
  }

  private async admit(to: Address, ip: string): Promise<void> {
    if (to.type === 'phone') await this.sms.check(to.value);
    await this.limits[to.type].perNetwork.take(networkOf(ip));
    await this.limits[to.type].perRecipient.take(addressKey(to));
  }

  private deliver({ type, value }: Address, { to = value, subject, text }: Message): Promise<void> {
    return type === 'email' ? this.mailer.send({ to, subject, text }) : this.sms.send(to, text);
  }
}

import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { msg } from '@domain/messages/account.generated';
import { invalid } from '@domain/refusal';
import { networkOf, type RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { keyedHash, newSecret, Secrets } from '../platform/secrets';
import { storeIn } from '../platform/stores';
import type { Requester } from './guesses';

interface StoredTicket {
  /** A keyed hash, so that a copy of this collection opens nothing. */
  _id: string;
  accountId?: string;
  sealed: string;
  tries: number;
  ownerTries: number;
  expiresAt: Date;
}

export const TICKET_MINUTES = 10;
const MOST_TRIES = 5;

/** One kind of ticket. Its type says what each holds. */
export class TicketKind<Contents> {
  declare readonly contents: Contents;
  constructor(readonly name: string) {}
}

/** What has to be remembered between two steps of a sign-in: challenges, nonces, states and codes. Each works once. */
@Injectable()
export class Tickets {
  private readonly tickets: Collection<StoredTicket>;
  private readonly perNetwork: RateLimit;

  constructor(
    db: Db,
    private readonly secrets: Secrets,
    limits: StoredLimits,
  ) {
    this.tickets = storeIn(db, 'tickets');
    this.perNetwork = limits.create('challenges', { what: msg.signInAttempts(), count: 5000, perMinutes: 15 });
  }

  /** Call it before issuing one to someone who has proven nothing yet. */
  admit(ip: string): Promise<void> {
    return this.perNetwork.take(networkOf(ip));
  }

  /** Gives the token that opens it. A ticket under the same token is replaced. */
  async issue<Contents>(
    kind: TicketKind<Contents>,
    contents: Contents,
    { token = newSecret(), accountId }: { token?: string; accountId?: string } = {},
  ): Promise<string> {
    const expiresAt = new Date(Date.now() + TICKET_MINUTES * 60_000);
    const ticket = { accountId, sealed: await this.secrets.seal(contents), tries: 0, ownerTries: 0, expiresAt };
    await this.tickets.replaceOne({ _id: this.idOf(kind, token) }, ticket, { upsert: true });
    return token;
  }

  async peek<Contents>(kind: TicketKind<Contents>, token: string): Promise<Contents | undefined> {
    return this.open(await this.tickets.findOne(this.working(kind, token)));
  }

  /** Like `peek`, but for a guess at what it holds, of which it allows five. The owner's are counted apart. */
  async attempt<Contents>(
    kind: TicketKind<Contents>,
    token: string,
    { isOwner }: Pick<Requester, 'isOwner'> = {},
  ): Promise<Contents | undefined> {
    const tries = isOwner ? 'ownerTries' : 'tries';
    const hasTriesLeft = { ...this.working(kind, token), [tries]: { $lt: MOST_TRIES } };
    return this.open(await this.tickets.findOneAndUpdate(hasTriesLeft, { $inc: { [tries]: 1 } }));
  }

  async redeem<Contents>(kind: TicketKind<Contents>, token: string): Promise<Contents | undefined> {
    return this.open(await this.tickets.findOneAndDelete(this.working(kind, token)));
  }

  private idOf({ name }: TicketKind<unknown>, token: string): string {
    return keyedHash(this.secrets.credentials, `${name} ${token}`);
  }

  private working(kind: TicketKind<unknown>, token: string) {
    return { _id: this.idOf(kind, token), expiresAt: { $gt: new Date() } };
  }

  private async open<Contents>(ticket: StoredTicket | null): Promise<Contents | undefined> {
    return ticket ? this.secrets.unseal<Contents>(ticket.sealed) : undefined;
  }
}

export const signInExpired = () => invalid('sign_in_expired', msg.signInExpired());

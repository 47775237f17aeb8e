import { Injectable } from '@nestjs/common';
import { type Challenge, createChallenge, type Solution, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { parseJsonBody } from '../platform/http/bodies';
import { type Charge, giveBackAll } from '../platform/http/charges';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { keyedHash, Secrets } from '../platform/secrets';
import { Settings } from '../platform/settings';
import { type Address, addressKey } from './addresses';
import { methodOff } from './refusals';
import { TicketKind, Tickets } from './tickets';

/** A solver tries 256 keys on average, of 2,000 rounds each. */
const WORK = { algorithm: 'PBKDF2/SHA-256', cost: 2000, keyPrefix: '00' };
const PUZZLE = new TicketKind<Challenge>('captcha');

/** A proof of work in ALTCHA's format. Where it is off, every check passes. */
@Injectable()
export class Captcha {
  private readonly failuresAt: RateLimit;
  private readonly failuresFrom: RateLimit;

  constructor(
    private readonly tickets: Tickets,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.failuresAt = limits.create('captcha at', { count: 3, perMinutes: 60 }, { isAlwaysOn: true });
    this.failuresFrom = limits.create('captcha from', { count: 10, perMinutes: 60 }, { isAlwaysOn: true });
  }

  async puzzle(ip: string): Promise<Challenge> {
    if (!this.settings.captcha) throw methodOff(msg.captchaOff());
    await this.tickets.admit(ip);
    const challenge = await createChallenge({ ...WORK, deriveKey, hmacSignatureSecret: this.key });
    await this.tickets.issue(PUZZLE, challenge, { token: challenge.parameters.nonce });
    return challenge;
  }

  /** The token is base64 of the JSON `{challenge, solution}`. Only our own copy of the challenge is trusted. */
  async check(token = ''): Promise<void> {
    if (!this.settings.captcha) return;
    const given = parseJsonBody(Buffer.from(token, 'base64')) as
      | { challenge?: { parameters?: { nonce?: unknown } }; solution: Solution }
      | undefined;
    const nonce = given?.challenge?.parameters?.nonce;
    const challenge = typeof nonce === 'string' && (await this.tickets.redeem(PUZZLE, nonce));
    const options = given &&
      challenge && { challenge, solution: given.solution, deriveKey, hmacSignatureSecret: this.key };
    if (options && (await verifySolution(options)).verified) return;
    throw new Refusal('forbidden', 'captcha_required', msg.captchaRequired());
  }

  /** Asks for one only after repeated failures, at that address or from that network. */
  async guardSignIn<Found>(
    address: Address,
    ip: string,
    token: string | undefined,
    signIn: () => Promise<Found>,
  ): Promise<Found> {
    if (!this.settings.captcha) return signIn();
    const limits: Charge[] = [
      [this.failuresAt, addressKey(address)],
      [this.failuresFrom, networkOf(ip)],
    ];
    const counted: typeof limits = [];
    for (const [limit, key] of limits) if (await limit.tryToTake(key)) counted.push([limit, key]);
    if (counted.length < limits.length) await this.check(token);
    const found = await signIn();
    await giveBackAll(counted);
    return found;
  }

  private get key(): string {
    return keyedHash(this.secrets.credentials, 'captcha');
  }
}

import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Collection, Db, type Filter } from 'mongodb';
import { Secret, TOTP } from 'otpauth';
import type { Charge } from '@backend/platform/http/charges';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { plainCode } from '@domain/accounts/credentials';
import type { NewFactor } from '@domain/api/security';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { invalid, Refusal } from '@domain/refusal';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import { type Account, accountName } from '../accounts';
import { credentialsIn, type Factor } from '../credentials';
import { countingMisses, type Requester, subjectFor } from '../guesses';
import { SecurityNotices } from '../security-notices';

const STEP_MS = 30_000;
const RECOVERY_CODES = 10;
/** Without the letters and digits that look alike. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const IS_SET = { type: 'totp', lastStep: { $exists: true } } as const;

const fiveCharacters = () => Array.from({ length: 5 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

const factorNotFound = () => new Refusal('missing', 'factor_not_found', msg.factorNotFound());

/** An account's authenticator app, and its recovery codes. */
@Injectable()
export class Factors {
  private readonly factors: Collection<Factor>;
  private readonly perQuarterHour: RateLimit;
  private readonly perDay: RateLimit;

  constructor(
    db: Db,
    private readonly notices: SecurityNotices,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.factors = credentialsIn(db);
    this.perQuarterHour = limits.create('factor', { what: msg.wrongCodes(), count: 10, perMinutes: 15 });
    this.perDay = limits.create('factor a day', { what: msg.wrongCodes(), count: 30, perMinutes: 24 * 60 });
  }

  async isSetFor(accountId: string): Promise<boolean> {
    return (await this.factors.findOne({ ...IS_SET, key: accountId })) !== null;
  }

  /** Replaces one that was never verified. */
  async begin(account: Account, type: Factor['type']): Promise<NewFactor> {
    const { _id: accountId } = account;
    const secret = new Secret();
    const sealedSecret = await this.secrets.seal(secret.base32);
    const factor: Factor = {
      _id: randomUUID(),
      type,
      key: accountId,
      accountId,
      sealedSecret,
      recoveryHashes: [],
      createdAt: new Date(),
    };
    await this.factors.deleteOne({ type, key: accountId, lastStep: { $exists: false } });
    await this.factors.insertOne(factor).catch((error: unknown) => {
      throw isDuplicateKey(error) ? new Refusal('conflict', 'factor_exists', msg.factorExists()) : error;
    });
    const label = `${accountName(account)} at ${new URL(this.settings.publicUrl).hostname}`;
    return { id: factor._id, secret: secret.base32, uri: new TOTP({ issuer: 'Linkfold', label, secret }).toString() };
  }

  /** Turns it on, and gives its recovery codes. */
  async verify(accountId: string, id: string, code: string): Promise<string[]> {
    const pending = { _id: id, accountId, type: 'totp', lastStep: { $exists: false } } as const;
    const factor = await this.factors.findOne(pending);
    if (!factor) throw factorNotFound();
    const lastStep = await this.stepOf(factor, plainCode(code));
    if (lastStep === undefined) throw invalid('code_invalid', msg.firstCodeWrong());
    return this.newRecoveryCodes(pending, { lastStep });
  }

  renewRecoveryCodes(accountId: string, id: string): Promise<string[]> {
    return this.newRecoveryCodes({ ...IS_SET, _id: id, accountId });
  }

  /** Says whether there was one that was in use. */
  async remove(accountId: string, id?: string): Promise<boolean> {
    const removed = await this.factors.findOneAndDelete({ type: 'totp', accountId, _id: id });
    if (id && !removed) throw factorNotFound();
    return removed?.lastStep !== undefined;
  }

  /** Uses the code up. Recovery codes are counted apart, so that guessing at the app's cannot lock the owner out. */
  accepts(accountId: string, typed: string, by: Pick<Requester, 'isOwner'>): Promise<boolean> {
    const [code, subject] = [plainCode(typed), subjectFor(by, accountId)];
    if (code.length > 6)
      return countingMisses([[this.perQuarterHour, `recovery ${subject}`]], () =>
        this.useRecoveryCode(accountId, code),
      );
    const charges: Charge[] = [
      [this.perQuarterHour, subject],
      [this.perDay, subject],
    ];
    return countingMisses(charges, () => this.useAppCode(accountId, code));
  }

  private async useAppCode(accountId: string, code: string): Promise<boolean> {
    const factor = await this.factors.findOne({ ...IS_SET, key: accountId });
    const lastStep = factor && (await this.stepOf(factor, code));
    if (!lastStep) return false;
    const unused = { _id: factor._id, lastStep: { $lt: lastStep } };
    return (await this.factors.updateOne(unused, { $set: { lastStep } })).matchedCount > 0;
  }

  private async useRecoveryCode(accountId: string, code: string): Promise<boolean> {
    const unused = { recoveryHashes: this.hash(code) };
    const { matchedCount } = await this.factors.updateOne({ ...IS_SET, key: accountId, ...unused }, { $pull: unused });
    if (matchedCount > 0) await this.notices.tell(accountId, mailMsg.recoveryCodeUsed());
    return matchedCount > 0;
  }

  /** A step either side of now is allowed, for slow typing and clocks. */
  private async stepOf({ sealedSecret }: Factor, token: string): Promise<number | undefined> {
    const secret = Secret.fromBase32(await this.secrets.unseal(sealedSecret));
    const timestamp = Date.now();
    const offset = TOTP.validate({ token, secret, timestamp, window: 1 });
    return offset === null ? undefined : Math.floor(timestamp / STEP_MS) + offset;
  }

  private async newRecoveryCodes(which: Filter<Factor>, fields: Partial<Factor> = {}): Promise<string[]> {
    const codes = Array.from({ length: RECOVERY_CODES }, () => `${fiveCharacters()}-${fiveCharacters()}`);
    const recoveryHashes = codes.map((code) => this.hash(plainCode(code)));
    const { matchedCount } = await this.factors.updateOne(which, { $set: { ...fields, recoveryHashes } });
    if (matchedCount === 0) throw factorNotFound();
    return codes;
  }

  private hash(code: string): string {
    return keyedHash(this.secrets.credentials, `recovery ${code}`);
  }
}

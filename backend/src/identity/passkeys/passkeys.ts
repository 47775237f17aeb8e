import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { type Collection, Db } from 'mongodb';
import { parseJsonBody } from '@backend/platform/http/bodies';
import { Settings } from '@backend/platform/settings';
import { isSecureAddress } from '@backend/platform/sign-in-settings';
import type { SignInMethods } from '@domain/api/auth';
import { isRecord } from '@domain/fields';
import { msg } from '@domain/messages/account.generated';
import { invalid, Refusal } from '@domain/refusal';
import { type Account, accountName } from '../accounts';
import { AccountCredentials, credentialsIn, ofType, type Passkey } from '../credentials';
import { methodOff } from '../refusals';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { signInExpired, TicketKind, Tickets } from '../tickets';

/** Its token is the WebAuthn challenge. A ticket for adding a passkey names the session that asked. */
const CEREMONY = new TicketKind<{ sessionId?: string }>('passkey');

// The library takes a while to load, and most processes never need it.
const webAuthn = () => import('@simplewebauthn/server');

export const passkeyNotFound = () => new Refusal('missing', 'passkey_not_found', msg.passkeyNotFound());

const passkeysWork = ({ publicUrl }: Settings) => {
  const url = new URL(publicUrl);
  return isSecureAddress(url) && !isIP(url.hostname.replace(/^\[|\]$/g, ''));
};

export const worksHere = ({ host }: Passkey, settings: Settings) =>
  passkeysWork(settings) && (!host || host === new URL(settings.publicUrl).hostname);

@Injectable()
export class Passkeys {
  private readonly passkeys: Collection<Passkey>;

  constructor(
    db: Db,
    private readonly credentials: AccountCredentials,
    private readonly tickets: Tickets,
    private readonly settings: Settings,
  ) {
    this.passkeys = credentialsIn(db);
  }

  async state(): Promise<SignInMethods['passkeys']> {
    if (!passkeysWork(this.settings)) return 'off';
    return (await this.passkeys.findOne({ type: 'passkey' })) ? 'used' : 'unused';
  }

  async optionsToAdd(account: Account, sessionId: string): Promise<object> {
    const { generateRegistrationOptions } = await webAuthn();
    const held = ofType(await this.credentials.of(account._id), 'passkey');
    const options = await generateRegistrationOptions({
      rpName: 'Linkfold',
      rpID: this.site.expectedRPID,
      userID: new TextEncoder().encode(account._id),
      userName: accountName(account),
      userDisplayName: accountName(account),
      excludeCredentials: held.map(({ key, transports }) => ({ id: key, transports })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
    });
    await this.tickets.issue(CEREMONY, { sessionId }, { token: options.challenge });
    return options;
  }

  async add({ accountId, sessionId }: SignedInCaller, name: string, answer: object): Promise<string> {
    const { verifyRegistrationResponse } = await webAuthn();
    const [response, expected] = [answer as RegistrationResponseJSON, await this.expectedOf(answer, sessionId)];
    const result = await verifyRegistrationResponse({ ...expected, response }).catch(() => undefined);
    if (!result?.verified) throw invalid('passkey_invalid', msg.passkeyNotAdded());
    const { id: key, publicKey, counter, transports } = result.registrationInfo.credential;
    return this.credentials.add(accountId, {
      type: 'passkey',
      key,
      name,
      host: expected.expectedRPID,
      publicKey: Buffer.from(publicKey).toString('base64url'),
      counter,
      // The browser's own claim, which is passed back to browsers only.
      transports: Array.isArray(transports)
        ? transports.filter((each) => typeof each === 'string').slice(0, 10)
        : undefined,
    });
  }

  /** Names no account, so that it tells nobody who has a passkey. */
  async optionsToUse(ip: string): Promise<object> {
    const rpID = this.site.expectedRPID;
    await this.tickets.admit(ip);
    const options = await (await webAuthn()).generateAuthenticationOptions({ rpID, userVerification: 'preferred' });
    await this.tickets.issue(CEREMONY, {}, { token: options.challenge });
    return options;
  }

  /** Whose passkey answered, if any did, and whether it checked a PIN, finger or face. */
  async check(answer: object): Promise<{ accountId: string; userVerified: boolean } | undefined> {
    const response = answer as AuthenticationResponseJSON;
    const expected = await this.expectedOf(answer);
    const passkey =
      typeof response.id === 'string' && (await this.credentials.find({ type: 'passkey', key: response.id }));
    if (!passkey) return undefined;
    const credential = {
      id: passkey.key,
      publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
      counter: passkey.counter,
    };
    const { verifyAuthenticationResponse } = await webAuthn();
    const result = await verifyAuthenticationResponse({ ...expected, response, credential }).catch(() => undefined);
    if (!result?.verified) return undefined;
    const { newCounter, userVerified } = result.authenticationInfo;
    await this.passkeys.updateOne(
      { _id: passkey._id },
      { $max: { counter: newCounter }, $set: { lastUsedAt: new Date() } },
    );
    return { accountId: passkey.accountId, userVerified };
  }

  async rename(accountId: string, id: string, name: string): Promise<void> {
    const { matchedCount } = await this.passkeys.updateOne({ _id: id, accountId, type: 'passkey' }, { $set: { name } });
    if (matchedCount === 0) throw passkeyNotFound();
  }

  private get site() {
    if (!passkeysWork(this.settings)) throw methodOff(msg.passkeysOff());
    const { hostname, origin } = new URL(this.settings.publicUrl);
    return { expectedRPID: hostname, expectedOrigin: origin };
  }

  /** Uses the challenge up, whatever else is wrong with the answer. */
  private async expectedOf(answer: { response?: { clientDataJSON?: unknown } }, sessionId?: string) {
    const { site } = this;
    const encoded = answer.response?.clientDataJSON;
    const clientData = typeof encoded === 'string' && parseJsonBody(Buffer.from(encoded, 'base64url'));
    const challenge = isRecord(clientData) && typeof clientData.challenge === 'string' ? clientData.challenge : '';
    const ceremony = await this.tickets.redeem(CEREMONY, challenge);
    if (!ceremony || ceremony.sessionId !== sessionId) throw signInExpired();
    return { ...site, expectedChallenge: challenge, requireUserVerification: false };
  }
}

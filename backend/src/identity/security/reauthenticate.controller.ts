import { Body, Controller, HttpCode, Ip, Post, Req } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Caller, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import { validated } from '@backend/platform/http/validation';
import type { BrowserRedirect } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import type { Message } from '@domain/messages/message';
import { invalid, Refusal } from '@domain/refusal';
import { type Account, Accounts, mailLanguageOf } from '../accounts';
import type { Address } from '../addresses';
import { type CodeUse, OneTimeCodes } from '../codes/one-time-codes';
import { AccountCredentials } from '../credentials';
import { SignedMessageRequest, SsoCallbackRequest, SsoRequest } from '../external/external.dto';
import { SingleSignOn } from '../external/single-sign-on';
import { Solana } from '../external/solana';
import { Factors } from '../factors/factors';
import { Passkeys } from '../passkeys/passkeys';
import { PasswordCheck } from '../passwords/password-check';
import { wrongCode } from '../refusals';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { Sessions } from '../sessions/sessions';
import { ReauthenticateRequest, ViaRequest } from './security.dto';

const notYours = (reason: Message) => new Refusal('forbidden', 'identity_not_found', reason);

@Controller('api/auth/reauthenticate')
@SignedInOnly()
export class ReauthenticateController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: AccountCredentials,
    private readonly codes: OneTimeCodes,
    private readonly factors: Factors,
    private readonly passkeys: Passkeys,
    private readonly passwords: PasswordCheck,
    private readonly sessions: Sessions,
    private readonly solana: Solana,
    private readonly sso: SingleSignOn,
  ) {}

  /** Send a code for reauthenticating to your own email address or phone. */
  @Post('code')
  @HttpCode(204)
  async sendCode(@Caller() caller: SignedInCaller, @Body() { via }: ViaRequest, @Ip() ip: string): Promise<void> {
    const account = await this.accounts.of(caller);
    await this.codes.send(codeUse(account, via, caller), { ip, isOwner: true }, mailLanguageOf(account));
  }

  /** Begin a single sign-on for reauthenticating. */
  @Post('authorize')
  @HttpCode(200)
  async authorize(
    @Caller() { sessionId }: SignedInCaller,
    @Body() request: SsoRequest,
    @Reply() reply: FastifyReply,
  ): Promise<BrowserRedirect> {
    return { url: await this.sso.begin(request, { purpose: 'reauthenticate', sessionId }, reply) };
  }

  /** Prove that it is you, by any one method of your account. For 10 minutes, this session may then change how it signs in, or delete. */
  @Post()
  @HttpCode(204)
  async reauthenticate(
    @Caller() caller: SignedInCaller,
    @Body() body: ReauthenticateRequest,
    @Req() request: FastifyRequest,
  ): Promise<void> {
    await this.check(caller, body, request);
    await this.sessions.noteReauthentication(caller.sessionId);
  }

  private async check(
    caller: SignedInCaller,
    { password, code, via, passkey, sso, web3 }: ReauthenticateRequest,
    request: FastifyRequest,
  ): Promise<void> {
    const { accountId, sessionId } = caller;
    const account = await this.accounts.of(caller);
    if (password !== undefined) return this.passwords.recheck(account, password, request.ip);
    if (code !== undefined) {
      const isRight = await (via
        ? this.codes.redeem(codeUse(account, via, caller), code, { ip: request.ip, isOwner: true })
        : this.factors.accepts(accountId, code, { isOwner: true }));
      if (!isRight) throw wrongCode('forbidden');
    } else if (passkey) {
      if ((await this.passkeys.check(passkey))?.accountId !== accountId) throw notYours(msg.passkeyNotYours());
    } else if (sso) {
      const callback = validated(SsoCallbackRequest, sso);
      const { identity } = await this.sso.finish(callback, { purpose: 'reauthenticate', sessionId }, request);
      if ((await this.credentials.find(identity))?.accountId !== accountId) throw notYours(msg.ssoNotYours());
    } else if (web3) {
      const identity = await this.solana.check(validated(SignedMessageRequest, web3));
      if ((await this.credentials.find(identity))?.accountId !== accountId) throw notYours(msg.walletNotYours());
    } else throw invalid('invalid_request', msg.proofRequired());
  }
}

function codeUse(account: Account, type: Address['type'], { sessionId }: SignedInCaller): CodeUse {
  const value = account[type];
  if (!value) throw new Refusal('missing', 'identity_not_found', msg.addressMissing({ type }));
  return { purpose: 'reauthenticate', to: { type, value }, sessionId };
}

import { Body, Controller, Delete, Get, HttpCode, Ip, Param, Post, Req } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Caller, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import { validated } from '@backend/platform/http/validation';
import { Settings } from '@backend/platform/settings';
import type { BrowserRedirect } from '@domain/api/auth';
import type { Security } from '@domain/api/security';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { Accounts, mailLanguageOf } from '../accounts';
import { type Address, parseNewAddress } from '../addresses';
import { ContactRequest } from '../auth.dto';
import { Captcha } from '../captcha';
import { OneTimeCodes } from '../codes/one-time-codes';
import { AccountCredentials, identityExists } from '../credentials';
import { SignedMessageRequest, SsoCallbackRequest, SsoRequest } from '../external/external.dto';
import { SingleSignOn } from '../external/single-sign-on';
import { Solana } from '../external/solana';
import { wrongCode } from '../refusals';
import { SecurityNotices } from '../security-notices';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { RecentCaller, requireRecent } from './reauthentication';
import { LinkIdentityRequest } from './security.dto';
import { WaysIn } from './ways-in';

@Controller('api/auth')
@SignedInOnly()
export class IdentitiesController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: AccountCredentials,
    private readonly captcha: Captcha,
    private readonly codes: OneTimeCodes,
    private readonly notices: SecurityNotices,
    private readonly solana: Solana,
    private readonly sso: SingleSignOn,
    private readonly waysIn: WaysIn,
    private readonly settings: Settings,
  ) {}

  /** List your identities, passkeys and second factor, and say whether you have a password. */
  @Get('security')
  async security(@Caller() caller: SignedInCaller): Promise<Security> {
    return this.waysIn.of(await this.accounts.of(caller));
  }

  /** Send a code to an email address or phone number that you want to link. */
  @Post('identities/code')
  @HttpCode(204)
  async sendCode(
    @RecentCaller() caller: SignedInCaller,
    @Body() request: ContactRequest,
    @Ip() ip: string,
  ): Promise<void> {
    const to = parseNewAddress(request, this.settings);
    const account = await this.accounts.of(caller);
    if (to.type === 'email' ? account.email : account.phone === to.value)
      throw identityExists(msg.addressAlreadyLinked({ type: to.type }));
    await this.captcha.check(request.captchaToken);
    await this.codes.send({ purpose: 'link', to, sessionId: caller.sessionId }, { ip }, mailLanguageOf(account));
  }

  /** Begin a single sign-on whose identity you want to link. */
  @Post('identities/authorize')
  @HttpCode(200)
  async authorize(
    @RecentCaller() { sessionId }: SignedInCaller,
    @Body() request: SsoRequest,
    @Reply() reply: FastifyReply,
  ): Promise<BrowserRedirect> {
    return { url: await this.sso.begin(request, { purpose: 'link', sessionId }, reply) };
  }

  /** Link an identity: an address with its code, a single sign-on, or a wallet. A phone number replaces the one that you have. */
  @Post('identities')
  @HttpCode(204)
  async link(
    @Caller() caller: SignedInCaller,
    @Body() body: LinkIdentityRequest,
    @Req() request: FastifyRequest,
  ): Promise<void> {
    const { accountId, sessionId } = caller;
    // A code or sign-on was begun by this session, which had to be recent then.
    if (body.web3) requireRecent(caller);
    const identity = body.sso
      ? (await this.sso.finish(validated(SsoCallbackRequest, body.sso), { purpose: 'link', sessionId }, request))
          .identity
      : body.web3 && (await this.solana.check(validated(SignedMessageRequest, body.web3)));
    if (identity) await this.credentials.add(accountId, identity);
    const type = identity?.type ?? (await this.linkAddress(caller, body, request.ip));
    await this.notices.tell(accountId, mailMsg.identityLinked({ type }));
  }

  /** Unlink an identity, unless it is your last way in. */
  @Delete('identities/:id')
  @HttpCode(204)
  async unlink(@RecentCaller() caller: SignedInCaller, @Param('id') id: string): Promise<void> {
    await this.waysIn.removeIdentity(await this.accounts.of(caller), id);
    await this.notices.tell(caller.accountId, mailMsg.identityUnlinked());
  }

  /** Remove your password, unless it is your last way in. */
  @Delete('password')
  @HttpCode(204)
  async removePassword(@RecentCaller() { accountId }: SignedInCaller): Promise<void> {
    await this.waysIn.removePassword(accountId);
    await this.notices.tell(accountId, mailMsg.passwordRemoved());
  }

  private async linkAddress(
    { accountId, sessionId }: SignedInCaller,
    { code = '', ...contact }: LinkIdentityRequest,
    ip: string,
  ): Promise<Address['type']> {
    const to = parseNewAddress(contact, this.settings);
    if (!(await this.codes.redeem({ purpose: 'link', to, sessionId }, code, { ip }))) throw wrongCode('forbidden');
    if (!(await this.accounts.addAddress(accountId, to))) throw identityExists();
    return to.type;
  }
}

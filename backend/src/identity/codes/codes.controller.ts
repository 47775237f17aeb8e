import { Body, Controller, HttpCode, Post, Req } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { languageOf } from '@backend/platform/http/language';
import { Public, Reply } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { SignedIn } from '@domain/api/auth';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { invalid } from '@domain/refusal';
import { Accounts } from '../accounts';
import { parseAddress } from '../addresses';
import { ContactRequest } from '../auth.dto';
import { Captcha } from '../captcha';
import { AccountLinks } from '../links/account-links';
import { Confirmation } from '../links/confirmation';
import type { Proof } from '../proof';
import { wrongCode } from '../refusals';
import { KnownBrowsers } from '../sessions/known-browsers';
import { SignInGate } from '../sign-in-gate';
import { VerifyRequest } from './codes.dto';
import { OneTimeCodes } from './one-time-codes';

@Controller('api/auth')
@Public()
export class CodesController {
  constructor(
    private readonly accounts: Accounts,
    private readonly captcha: Captcha,
    private readonly codes: OneTimeCodes,
    private readonly confirmation: Confirmation,
    private readonly gate: SignInGate,
    private readonly known: KnownBrowsers,
    private readonly links: AccountLinks,
    private readonly settings: Settings,
  ) {}

  /** Send a code to sign in with, by email or SMS. The answer does not say whether there is such an account. */
  @Post('otp')
  @HttpCode(204)
  async send(@Body() body: ContactRequest, @Req() request: FastifyRequest): Promise<void> {
    const to = parseAddress(body, this.settings);
    await this.captcha.check(body.captchaToken);
    await this.codes.sendForSignIn(to, await this.known.requester(request, to), languageOf(request));
  }

  /** Sign in with that code, or with the token from the mail's link. Answers as login does. */
  @Post('verify')
  @HttpCode(200)
  async verify(@Body() body: VerifyRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    const proof = await (body.token === undefined
      ? this.byCode(body, reply.request)
      : this.byLink(body.token, reply.request));
    return this.gate.admit(proof, reply);
  }

  private async byCode({ code, ...contact }: VerifyRequest, request: FastifyRequest): Promise<Proof> {
    const to = parseAddress(contact, this.settings);
    if (!code) throw invalid('invalid_request', requestMsg.fieldRequired({ field: 'code' }));
    const isRight = await this.codes.redeem({ purpose: 'signIn', to }, code, await this.known.requester(request, to));
    const account = isRight && (await this.accounts.byAddress(to));
    if (!account) throw wrongCode('unauthenticated');
    await this.links.revokeAll(account._id, 'sign-in');
    return to.type === 'phone' ? { account } : this.confirmation.proofByMail(account, request);
  }

  private async byLink(token: string, request: FastifyRequest): Promise<Proof> {
    const wasTexted = await this.links.wasTexted(token);
    const account = await this.links.redeem('sign-in', token);
    await this.codes.endForSignIn(account);
    return wasTexted ? { account } : this.confirmation.proofByMail(account, request);
  }
}

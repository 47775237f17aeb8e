import { Body, Controller, Get, HttpCode, Ip, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { TakesForm } from '@backend/platform/http/bodies';
import { Public, Reply } from '@backend/platform/http/route-access';
import { fieldsIn } from '@backend/platform/http/validation';
import { Settings } from '@backend/platform/settings';
import type { BrowserRedirect, SignedIn } from '@domain/api/auth';
import { SCREENS } from '@domain/api/screens';
import { SignInGate } from '../sign-in-gate';
import { IdTokenRequest, SignedMessageRequest, SsoCallbackRequest, SsoRequest, WalletRequest } from './external.dto';
import { SingleSignOn } from './single-sign-on';
import { Solana } from './solana';

const MAX_ANSWER_BYTES = 8 * 1024;

@Controller('api/auth')
@Public()
export class ExternalSignInController {
  constructor(
    private readonly gate: SignInGate,
    private readonly sso: SingleSignOn,
    private readonly solana: Solana,
    private readonly settings: Settings,
  ) {}

  /** Begin a single sign-on. The answer sets a cookie that finishing it needs. */
  @Post('sso')
  @HttpCode(200)
  async begin(@Body() request: SsoRequest, @Reply() reply: FastifyReply): Promise<BrowserRedirect> {
    return { url: await this.sso.begin(request, { purpose: 'signIn' }, reply) };
  }

  /** Each provider has an address of its own, so that one cannot answer for another. The app finishes, as only its requests carry our cookies. */
  @Get('sso/:provider/callback')
  @ApiExcludeEndpoint()
  callback(@Param('provider') provider: string, @Res() reply: FastifyReply): Promise<void> {
    return this.passToApp(provider, new URL(reply.request.url, this.settings.publicUrl).search, reply);
  }

  /** The same for a provider that posts its answer, as Apple does. */
  @Post('sso/:provider/callback')
  @TakesForm(MAX_ANSWER_BYTES)
  @ApiExcludeEndpoint()
  postedCallback(@Param('provider') provider: string, @Res() reply: FastifyReply): Promise<void> {
    const fields = Object.entries(fieldsIn(reply.request.body)).filter(
      (field): field is [string, string] => typeof field[1] === 'string',
    );
    return this.passToApp(provider, `?${new URLSearchParams(fields).toString()}`, reply);
  }

  /** Finish a single sign-on. Someone new gets the refusal `username_required`, with a ticket. */
  @Post('sso/finish')
  @HttpCode(200)
  async finish(@Body() callback: SsoCallbackRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    return this.gate.admitExternal(await this.sso.finish(callback, { purpose: 'signIn' }, reply.request), reply);
  }

  /** Get a nonce to ask a provider for an ID token with. It works once, within 10 minutes. */
  @Post('nonce')
  @HttpCode(200)
  async nonce(@Ip() ip: string): Promise<{ nonce: string }> {
    return { nonce: await this.sso.nonce(ip) };
  }

  /** Sign in with a provider's ID token. Answers as finishing a single sign-on does. */
  @Post('id-token')
  @HttpCode(200)
  async idToken(@Body() { provider, idToken }: IdTokenRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    return this.gate.admitExternal(await this.sso.byIdToken(provider, idToken), reply);
  }

  /** Get a message for a Solana wallet to sign. It works once, within 10 minutes. */
  @Post('web3/message')
  @HttpCode(200)
  async message(@Body() { chain, address }: WalletRequest, @Ip() ip: string): Promise<{ message: string }> {
    return { message: await this.solana.messageFor(chain, address, ip) };
  }

  /** Sign in with that message and its signature. Answers as finishing a single sign-on does. */
  @Post('web3')
  @HttpCode(200)
  async web3(@Body() signed: SignedMessageRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    return this.gate.admitExternal({ identity: await this.solana.check(signed) }, reply);
  }

  private async passToApp(provider: string, query: string, reply: FastifyReply): Promise<void> {
    const callback = new URLSearchParams({ provider, query });
    await reply.redirect(`${this.settings.publicUrl}${SCREENS.ssoCallback}#${callback.toString()}`, 303);
  }
}

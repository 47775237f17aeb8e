import { Body, Controller, Delete, HttpCode, Ip, Param, Patch, Post, Req } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { languageOf } from '@backend/platform/http/language';
import { Caller, Public, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import type { SignedIn } from '@domain/api/auth';
import { parsePasskeyName } from '@domain/api/security';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { word } from '@domain/messages/message';
import { Refusal } from '@domain/refusal';
import { Accounts } from '../accounts';
import { SecurityNotices } from '../security-notices';
import { RecentCaller } from '../security/reauthentication';
import { WaysIn } from '../security/ways-in';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { deviceName } from '../sessions/device-name';
import { SignInGate } from '../sign-in-gate';
import { Passkeys } from './passkeys';
import { NewPasskeyRequest, PasskeyRequest, RenamePasskeyRequest } from './passkeys.dto';

@Controller('api/auth/passkeys')
export class PasskeysController {
  constructor(
    private readonly accounts: Accounts,
    private readonly gate: SignInGate,
    private readonly notices: SecurityNotices,
    private readonly passkeys: Passkeys,
    private readonly waysIn: WaysIn,
  ) {}

  /** Get WebAuthn's options for signing in or reauthenticating. */
  @Post('login-options')
  @Public()
  @HttpCode(200)
  loginOptions(@Ip() ip: string): Promise<object> {
    return this.passkeys.optionsToUse(ip);
  }

  /** Sign in with a passkey. One that verified its user needs no second factor. */
  @Post('login')
  @Public()
  @HttpCode(200)
  async login(@Body() { response }: PasskeyRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    const holder = await this.passkeys.check(response);
    if (!holder) throw new Refusal('unauthenticated', 'passkey_invalid', msg.passkeyUnknown());
    return this.gate.admit({ account: await this.accounts.of(holder), standsAlone: holder.userVerified }, reply);
  }

  /** Get WebAuthn's options for adding a passkey. */
  @Post('options')
  @SignedInOnly()
  @HttpCode(200)
  async options(@RecentCaller() caller: SignedInCaller): Promise<object> {
    return this.passkeys.optionsToAdd(await this.accounts.of(caller), caller.sessionId);
  }

  /** Add the passkey that was made with those options. */
  @Post()
  @SignedInOnly()
  async add(
    @Caller() caller: SignedInCaller,
    @Body() { name, response }: NewPasskeyRequest,
    @Req() request: FastifyRequest,
  ): Promise<{ id: string }> {
    const byDefault = word(deviceName(request.headers['user-agent']) ?? msg.passkey(), languageOf(request));
    const id = await this.passkeys.add(caller, ifGiven(name, parsePasskeyName) ?? byDefault, response);
    await this.notices.tell(caller.accountId, mailMsg.passkeyAdded());
    return { id };
  }

  /** Rename a passkey. */
  @Patch(':id')
  @SignedInOnly()
  @HttpCode(204)
  rename(
    @Caller() { accountId }: SignedInCaller,
    @Param('id') id: string,
    @Body() { name }: RenamePasskeyRequest,
  ): Promise<void> {
    return this.passkeys.rename(accountId, id, parsePasskeyName(name));
  }

  /** Remove a passkey, unless it is your last way in. */
  @Delete(':id')
  @SignedInOnly()
  @HttpCode(204)
  async remove(@RecentCaller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<void> {
    await this.waysIn.removePasskey(accountId, id);
    await this.notices.tell(accountId, mailMsg.passkeyRemoved());
  }
}

import { Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Language } from '@backend/platform/http/language';
import { Caller, SignedInOnly } from '@backend/platform/http/route-access';
import type { DeviceView } from '@domain/api/security';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { word } from '@domain/messages/message';
import { Refusal } from '@domain/refusal';
import { SecurityNotices } from '../security-notices';
import type { SignedInCaller } from './access-token-strategy';
import { SESSION_SECONDS, Sessions } from './sessions';

@Controller('api/auth')
@SignedInOnly()
export class DevicesController {
  constructor(
    private readonly sessions: Sessions,
    private readonly notices: SecurityNotices,
  ) {}

  /** List the devices that you are signed in on, this one first. */
  @Get('sessions')
  async list(@Caller() { accountId, sessionId }: SignedInCaller, @Language() language: string): Promise<DeviceView[]> {
    const devices = (await this.sessions.of(accountId)).map(({ _id, device, expiresAt }) => ({
      id: _id,
      name: word(device ?? msg.unknownDevice(), language),
      isCurrent: _id === sessionId,
      lastActiveAt: new Date(expiresAt.getTime() - SESSION_SECONDS * 1000).toISOString(),
    }));
    return devices.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
  }

  /** Sign one device out. */
  @Delete('sessions/:id')
  @HttpCode(204)
  async end(@Caller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<void> {
    if ((await this.sessions.find(id))?.accountId !== accountId)
      throw new Refusal('missing', 'session_not_found', msg.sessionNotFound());
    await this.sessions.end({ _id: id });
    await this.notices.tell(accountId, mailMsg.deviceSignedOut());
  }

  /** End every session of your account but this one. */
  @Post('logout-others')
  @HttpCode(204)
  async endOthers(@Caller() caller: SignedInCaller): Promise<void> {
    await this.sessions.endOthers(caller);
    await this.notices.tell(caller.accountId, mailMsg.othersSignedOut());
  }
}

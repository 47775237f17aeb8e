import { Body, Controller, Delete, HttpCode, Param, Post } from '@nestjs/common';
import { SignedInOnly } from '@backend/platform/http/route-access';
import type { NewFactor, RecoveryCodes } from '@domain/api/security';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { Accounts } from '../accounts';
import { SecurityNotices } from '../security-notices';
import { RecentCaller } from '../security/reauthentication';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { Sessions } from '../sessions/sessions';
import { Factors } from './factors';
import { CodeRequest, NewFactorRequest } from './factors.dto';

@Controller('api/auth/factors')
@SignedInOnly()
export class FactorsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly factors: Factors,
    private readonly notices: SecurityNotices,
    private readonly sessions: Sessions,
  ) {}

  /** Begin to add an authenticator app. It is asked for only once it is verified. */
  @Post()
  async begin(@RecentCaller() caller: SignedInCaller, @Body() { type }: NewFactorRequest): Promise<NewFactor> {
    return this.factors.begin(await this.accounts.of(caller), type);
  }

  /** Turn it on with its first code. Ends every other session. */
  @Post(':id/verify')
  @HttpCode(200)
  async verify(
    @RecentCaller() caller: SignedInCaller,
    @Param('id') id: string,
    @Body() { code }: CodeRequest,
  ): Promise<RecoveryCodes> {
    const recoveryCodes = await this.factors.verify(caller.accountId, id, code);
    await this.sessions.endOthers(caller);
    await this.notices.tell(caller.accountId, mailMsg.factorAdded());
    return { recoveryCodes };
  }

  /** Replace its recovery codes. */
  @Post(':id/recovery-codes')
  @HttpCode(200)
  async renew(@RecentCaller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<RecoveryCodes> {
    const recoveryCodes = await this.factors.renewRecoveryCodes(accountId, id);
    await this.notices.tell(accountId, mailMsg.recoveryCodesReplaced());
    return { recoveryCodes };
  }

  /** Remove it, with its recovery codes. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@RecentCaller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<void> {
    if (await this.factors.remove(accountId, id)) await this.notices.tell(accountId, mailMsg.factorRemoved());
  }
}

import { Body, Controller, Patch } from '@nestjs/common';
import { type AssistantSettings, assistantWith, parseAssistantChanges } from '@domain/assistant/settings';
import { Caller, SignedInOnly } from '../platform/http/route-access';
import { Accounts } from './accounts';
import { UpdateAssistantRequest } from './assistant.dto';
import type { SignedInCaller } from './sessions/access-token-strategy';

@Controller('api/assistant')
@SignedInOnly()
export class AssistantController {
  constructor(private readonly accounts: Accounts) {}

  /** Change the assistant's settings. Those left out stay as they are. */
  @Patch()
  async update(
    @Caller() { accountId }: SignedInCaller,
    @Body() request: UpdateAssistantRequest,
  ): Promise<AssistantSettings> {
    const account = await this.accounts.changeAssistant(accountId, parseAssistantChanges(request));
    return assistantWith(account?.assistant);
  }
}

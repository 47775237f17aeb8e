import { Body, Controller, Patch } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { assistantWith, parseAssistantChanges } from '../../../domain/assistant/settings';
import { Caller, NotForKeys } from '../access/access-guard';
import type { Editor } from '../access/actor';
import { Accounts } from './accounts';
import { UpdateAssistantRequest, type AssistantBody } from './assistant.dto';

@Controller('api/assistant')
@ApiBearerAuth()
@NotForKeys()
export class AssistantController {
  constructor(private readonly accounts: Accounts) {}

  /** Change the assistant's settings. Those left out stay as they are. */
  @Patch()
  async update(@Caller() { accountId }: Editor, @Body() request: UpdateAssistantRequest): Promise<AssistantBody> {
    const account = await this.accounts.changeAssistant(accountId, parseAssistantChanges(request));
    return assistantWith(account?.assistant);
  }
}

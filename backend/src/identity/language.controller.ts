import { Body, Controller, Put } from '@nestjs/common';
import type { AccountLanguage } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { catalogueLanguages } from '@domain/messages/message';
import { invalid } from '@domain/refusal';
import { Caller, SignedInOnly } from '../platform/http/route-access';
import { Accounts } from './accounts';
import { SetLanguageRequest } from './language.dto';
import type { SignedInCaller } from './sessions/access-token-strategy';

@Controller('api/account/language')
@SignedInOnly()
export class LanguageController {
  constructor(private readonly accounts: Accounts) {}

  /** Choose the language of your mail and of the app. Answers follow `Accept-Language` instead. */
  @Put()
  async set(
    @Caller() { accountId }: SignedInCaller,
    @Body() { language }: SetLanguageRequest,
  ): Promise<AccountLanguage> {
    const languages = catalogueLanguages();
    if (!languages.includes(language)) {
      throw invalid('language_unknown', msg.languageUnknown({ languages: languages.join(', ') }));
    }
    await this.accounts.update(accountId, { language });
    return { language };
  }
}

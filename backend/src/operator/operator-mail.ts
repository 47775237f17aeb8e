import { Injectable } from '@nestjs/common';
import { isEmailAddress } from '@domain/accounts/email';
import { SCREENS } from '@domain/api/screens';
import type { Message } from '@domain/messages/message';
import { Accounts, mailLanguageOf } from '../identity/accounts';
import { Mailer, type Paragraph } from '../platform/mail/mailer';
import { Settings } from '../platform/settings';

/** Tells the operators, and the site's contact address, of something in the console. */
@Injectable()
export class OperatorMail {
  constructor(
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  async tell(subject: Message, tab: string, text: Paragraph[]): Promise<void> {
    const { operatorContact = '', publicUrl } = this.settings;
    const operators = await this.accounts.operators();
    const addresses = [...operators.map(({ email = '' }) => email), operatorContact.replace(/^mailto:/i, '')];
    const paragraphs = [...text, `${publicUrl}${SCREENS.admin}?tab=${tab}`];
    for (const to of new Set(addresses.filter(isEmailAddress))) {
      // The site's contact address need not have an account. Its operators' language is the best guess.
      const language = mailLanguageOf(operators.find(({ email }) => email === to) ?? operators[0] ?? {});
      await this.mailer.queue({ to, language, subject, paragraphs });
    }
  }
}

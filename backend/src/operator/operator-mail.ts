import { Injectable } from '@nestjs/common';
import { emailKey, isEmailAddress } from '@domain/accounts/email';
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
    const operators = (await this.accounts.operators()).filter(({ isBlocked }) => !isBlocked);
    // The site's contact address need not have an account. Its operators' language is the best guess.
    const contact = { email: operatorContact.replace(/^mailto:/i, ''), language: operators[0]?.language };
    const readers = new Map([contact, ...operators].map((reader) => [emailKey(reader.email ?? ''), reader]));
    const paragraphs = [...text, `${publicUrl}${SCREENS.admin}?tab=${tab}`];
    for (const { email: to = '', language } of readers.values())
      if (isEmailAddress(to))
        await this.mailer.queue({ to, language: mailLanguageOf({ language }), subject, paragraphs });
  }
}

import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { languageOf } from '@backend/platform/http/language';
import { SiteBrand } from '@backend/platform/site-brand';
import { parseKnownEmail } from '@domain/accounts/email';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { type Account, Accounts, mailLanguageOf } from '../accounts';
import type { Requester } from '../guesses';
import { type Outgoing, Messenger, type Sending } from '../messenger';
import { KnownBrowsers } from '../sessions/known-browsers';
import { AccountLinks, LINKS } from './account-links';

const WORDING = {
  confirm: { subject: mailMsg.confirmSubject, opening: mailMsg.openToConfirm() },
  reset: { subject: mailMsg.resetSubject, opening: mailMsg.openToReset() },
};

type Kind = keyof typeof WORDING;

const sendingOf = (kind: Kind, email: string, by: Requester): Sending => ({
  to: { type: 'email', value: email },
  by,
  purpose: kind === 'confirm' ? 'verify' : kind,
});

export const confirmationTopic = ({ _id, email }: Account) => `confirm ${_id} ${email}`;

/** Mails confirmation and reset links. */
@Injectable()
export class LinkMail {
  constructor(
    private readonly accounts: Accounts,
    private readonly known: KnownBrowsers,
    private readonly links: AccountLinks,
    private readonly brand: SiteBrand,
    private readonly messenger: Messenger,
  ) {}

  sendConfirmation(account: Account, email: string, ip: string): Promise<'sent' | 'delayed'> {
    return this.messenger.send(sendingOf('confirm', email, { ip }), () => this.write('confirm', { ...account, email }));
  }

  /** For the operator, whom strangers cannot hold up either. */
  sendReset(account: Account, email: string, ip: string): Promise<'sent' | 'delayed'> {
    return this.messenger.send(sendingOf('reset', email, { ip, isOwner: true }), () => this.write('reset', account));
  }

  /** Answers the same whether or not the address has an account that the link is for. */
  async sendIfWanted(kind: Kind, input: string, request: FastifyRequest): Promise<void> {
    const email = parseKnownEmail(input);
    const by = await this.known.requester(request, { type: 'email', value: email });
    await this.messenger.sendDiscreetly(sendingOf(kind, email, by), async () => {
      const account = await this.accounts.byEmail(email);
      if (!account || (kind === 'confirm' && !account.isUnconfirmed)) return undefined;
      const language = account.language ?? languageOf(request);
      return {
        ...(await this.write(kind, account)),
        language,
        to: account.email,
        isUnconfirmed: account.isUnconfirmed,
      };
    });
  }

  private async write(kind: Kind, account: Account): Promise<Outgoing> {
    const { subject, opening } = WORDING[kind];
    const link = await this.links.create(kind, account);

    return {
      language: mailLanguageOf(account),
      subject: subject({ site: this.brand.name }),
      paragraphs: [opening, link, mailMsg.linkWorksOnce({ hours: LINKS[kind].minutes / 60 })],
      topic: kind === 'confirm' ? confirmationTopic(account) : link,
      lastsMinutes: LINKS[kind].minutes,
      accountId: account._id,
      onUnsent: () => this.links.revoke(link),
    };
  }
}

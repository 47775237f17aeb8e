import { Injectable } from '@nestjs/common';
import { mailboxOf } from '@domain/accounts/email';
import { type Invitation, INVITATION_DAYS } from '@domain/api/team';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { Refusal } from '@domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import { refundedOnFailure } from '../identity/guesses';
import { type Charge, takeAll } from '../platform/http/charges';
import { Throttled } from '../platform/http/errors';
import { RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { Mailer } from '../platform/mail/mailer';
import { SiteBrand } from '../platform/site-brand';
import type { Actor } from './actor';
import { invitationTopic } from './delete-invitations';
import { Memberships } from './memberships';

const DAILY = { what: msg.invitationsToAddress(), perMinutes: 24 * 60 };

const PAGE_WORDING = { subject: mailMsg.invitationSubject, opening: mailMsg.invited };
const WORKSPACE_WORDING = { subject: mailMsg.workspaceInvitationSubject, opening: mailMsg.invitedToWorkspace };

/** It holds nothing that a user wrote but their own address, so it cannot be used to send a stranger a message. */
@Injectable()
export class InvitationMail {
  private readonly fromOneSender: RateLimit;
  private readonly fromAllSenders: RateLimit;
  private readonly fromColleague: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly memberships: Memberships,
    private readonly brand: SiteBrand,
    limits: StoredLimits,
  ) {
    this.fromOneSender = limits.create('invitation to and from', { ...DAILY, count: 5 });
    this.fromAllSenders = limits.create('invitation to', { ...DAILY, count: 10 });
    this.fromColleague = limits.create('invitation from colleague', { ...DAILY, count: 100 });
  }

  /** Says whether it is on its way. The invitation's link works either way. */
  async send(
    { id, email, role, url, expiresAt }: Invitation,
    inviter: Pick<Actor, 'accountId' | 'language'> & { pageId?: string },
  ): Promise<boolean> {
    const { pageId, accountId: senderId } = inviter;
    const sender = await this.accounts.byId(senderId);
    if (!email || !sender || !this.mailer.isOn) return false;
    const site = this.brand.name;
    const wording = pageId ? PAGE_WORDING : WORKSPACE_WORDING;
    const invited = wording.opening({ sender: sender.email ?? sender.phone ?? mailMsg.someone(), role, site });
    const paragraphs = [invited, url, mailMsg.invitationWorksOnce({ days: INVITATION_DAYS })];
    const found = await this.accounts.byEmail(email);
    // Anyone may have made an account with an address that is not confirmed.
    const recipient = found?.isUnconfirmed ? null : found;
    const language = recipient?.language ?? sender.language ?? inviter.language;
    try {
      const charges = await this.chargesFor(email, recipient, senderId);
      await takeAll(charges);
      const subject = wording.subject({ site });
      const topic = invitationTopic(id);
      await this.mailer.queue(
        { to: email, language, subject, paragraphs },
        { topic, pageId, accountId: senderId, deadline: new Date(expiresAt) },
      );
      await refundedOnFailure(charges, this.mailer.outcomeOf(topic));
      return true;
    } catch (error) {
      if (error instanceof Refusal || error instanceof Throttled) return false;
      throw error;
    }
  }

  /** An agency invites one colleague to many pages, which strangers' invitations must not hold up. */
  private async chargesFor(email: string, recipient: Account | null, senderId: string): Promise<Charge[]> {
    const mailbox = mailboxOf(email);
    const teams = recipient ? await this.memberships.membersWith(recipient._id) : [];
    if ([...teams.values()].flat().some(({ accountId }) => accountId === senderId))
      return [[this.fromColleague, `${senderId} ${mailbox}`]];
    return [
      [this.fromOneSender, `${senderId} ${mailbox}`],
      [this.fromAllSenders, mailbox],
    ];
  }
}

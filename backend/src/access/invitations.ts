import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import type { Role } from '@domain/access/roles';
import { checkRole, checkRoomInTeam } from '@domain/access/team';
import { parseEmail } from '@domain/accounts/email';
import { SCREENS } from '@domain/api/screens';
import { type Invitation, INVITATION_DAYS, type NewInvitation } from '@domain/api/team';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/account.generated';
import { word } from '@domain/messages/message';
import { Refusal } from '@domain/refusal';
import { Accounts } from '../identity/accounts';
import { inTransaction } from '../platform/database';
import type { RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { Mailer } from '../platform/mail/mailer';
import { Secrets, sign, unsign } from '../platform/secrets';
import { Settings } from '../platform/settings';
import { storeIn } from '../platform/stores';
import { idFor } from './action-ids';
import type { Actor } from './actor';
import { InvitationMail, invitationTopic } from './invitation-mail';
import { type Membership, Memberships } from './memberships';

interface StoredInvitation {
  _id: string;
  pageId: string;
  /** The owner who sent it. */
  accountId: string;
  role: Role;
  email?: string;
  mailSent?: boolean;
  expiresAt: Date;
  /** The action that used or withdrew it. It is kept until it expires, so that a late retry cannot make it again. */
  endedIn?: string;
}

const open = () => ({ endedIn: { $exists: false }, expiresAt: { $gt: new Date() } });

const invitationNotFound = () => new Refusal('missing', 'invitation_not_found', msg.invitationNotFound());

/** Single-use links into a page's team. A token is the invitation's id, signed, so an owner can copy it again. */
@Injectable()
export class Invitations {
  private readonly invitations: Collection<StoredInvitation>;
  private readonly perSender: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly mail: InvitationMail,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.invitations = storeIn(db, 'invitations');
    this.perSender = limits.create('invitations', { what: msg.invitations(), count: 200, perMinutes: 60 });
  }

  async create(actor: Actor, role: Role, address?: string): Promise<NewInvitation> {
    const { pageId, accountId } = actor;
    const email = ifGiven(address, parseEmail);
    const expiresAt = new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60_000);
    const invitation = { _id: idFor(actor), pageId, accountId, role, email, expiresAt };
    const { _id } = invitation;
    await this.perSender.take(accountId);

    const earlier = await inTransaction(this.db, async (session) => {
      const team = await this.memberships.teamOf(pageId, session);
      checkRole(team.get(accountId), 'manage');
      const stored = await this.invitations.findOne({ _id }, { session });
      if (stored) return stored;
      checkRoomInTeam(team.size + (await this.invitations.countDocuments({ pageId, ...open() }, { session })));
      await this.invitations.insertOne(invitation, { session });
      await this.memberships.announce(pageId, session);
      return null;
    });
    if (earlier) return { ...this.toView(earlier), mailSent: earlier.mailSent ?? false };

    const view = this.toView(invitation);
    const mailSent = await this.mail.send(view, actor);
    if (mailSent) await this.invitations.updateOne({ _id }, { $set: { mailSent } });
    return { ...view, mailSent };
  }

  async list({ pageId, language }: Actor): Promise<Invitation[]> {
    const stored = await this.invitations
      .find({ pageId, ...open() })
      .sort('expiresAt')
      .toArray();
    return Promise.all(
      stored.map(async (invitation) => {
        const refusal = invitation.email ? await this.mailer.refusalOf(invitationTopic(invitation._id)) : undefined;
        return { ...this.toView(invitation), mailProblem: refusal && word(refusal.reason, language) };
      }),
    );
  }

  withdraw(actor: Actor, id: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      await this.end({ _id: id, pageId: actor.pageId }, idFor(actor), session);
      await this.memberships.announce(actor.pageId, session);
    });
  }

  /** Reads an invitation without using it up. */
  async peek(token: string): Promise<StoredInvitation> {
    const invitation = await this.invitations.findOne({ _id: this.idIn(token), ...open() });
    if (!invitation || (await this.accounts.byId(invitation.accountId))?.isBlocked) throw invitationNotFound();
    return invitation;
  }

  /** `alongside` is for making the account in the same transaction. */
  async accept(
    token: string,
    { accountId, actionId }: Pick<Actor, 'accountId' | 'actionId'>,
    alongside?: (session: ClientSession) => Promise<void>,
  ): Promise<Pick<Membership, 'pageId' | 'role'>> {
    const endedIn = idFor({ accountId, pageId: '', actionId });
    const repeated = await this.invitations.findOne({ _id: this.idIn(token), endedIn });
    const { _id, pageId, role } = repeated ?? (await this.peek(token));
    if (!repeated) {
      await inTransaction(this.db, async (session) => {
        if (!(await this.end({ _id }, endedIn, session))) throw invitationNotFound();
        await alongside?.(session);
        await this.memberships.add({ pageId, accountId, role }, session);
      });
    }
    return { pageId, role };
  }

  private async end(
    which: { _id: string; pageId?: string },
    endedIn: string,
    session: ClientSession,
  ): Promise<boolean> {
    const ending = { $set: { endedIn }, $unset: { email: true } } as const;
    const { matchedCount } = await this.invitations.updateOne({ ...which, ...open() }, ending, { session });
    if (matchedCount > 0) await this.mailer.cancel(invitationTopic(which._id), session);
    return matchedCount > 0;
  }

  private idIn(token: string): string {
    const id = unsign(this.secrets.invitation, token);
    if (!id) throw invitationNotFound();
    return id;
  }

  private toView({ _id: id, role, email, expiresAt }: StoredInvitation): Invitation {
    const token = sign(this.secrets.invitation, id);
    // In the fragment, which stays out of proxies' logs.
    const url = `${this.settings.publicUrl}${SCREENS.invitation}#token=${token}`;
    return { id, role, email: email ?? null, token, url, expiresAt: expiresAt.toISOString() };
  }
}

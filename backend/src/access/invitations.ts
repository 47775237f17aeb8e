import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import type { Role } from '@domain/access/roles';
import { checkOwnOwner, checkRoomInTeam, checkRoomInWorkspace, type Team } from '@domain/access/team';
import { parseEmail } from '@domain/accounts/email';
import { SCREENS } from '@domain/api/screens';
import { type Invitation, INVITATION_DAYS, type Joined, type NewInvitation } from '@domain/api/team';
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
import type { Actor, WorkspaceActor } from './actor';
import { invitationTopic } from './delete-invitations';
import { InvitationMail } from './invitation-mail';
import { Memberships } from './memberships';
import { Workspaces } from './workspaces';

/** Each has one of the two. */
interface Place {
  pageId?: string;
  workspaceId?: string;
}

interface StoredInvitation extends Place {
  _id: string;
  /** The owner who sent it. */
  accountId: string;
  role: Role;
  email?: string;
  mailSent?: boolean;
  expiresAt: Date;
  /** The action that used or withdrew it. It is kept until it expires, so that a late retry cannot make it again. */
  endedIn?: string;
}

type Inviter = Actor | WorkspaceActor;

const placeOf = (actor: Inviter): Place =>
  'pageId' in actor ? { pageId: actor.pageId } : { workspaceId: actor.workspaceId };

const actionIdOf = (actor: Inviter) =>
  idFor({ ...actor, pageId: 'pageId' in actor ? actor.pageId : actor.workspaceId });

const open = () => ({ endedIn: { $exists: false }, expiresAt: { $gt: new Date() } });

const invitationNotFound = () => new Refusal('missing', 'invitation_not_found', msg.invitationNotFound());

/** Single-use links into a page's team, or a workspace. A token is the invitation's id, signed, so an owner can copy it again. */
@Injectable()
export class Invitations {
  private readonly invitations: Collection<StoredInvitation>;
  private readonly perSender: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly mail: InvitationMail,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.invitations = storeIn(db, 'invitations');
    this.perSender = limits.create('invitations', { what: msg.invitations(), count: 200, perMinutes: 60 });
  }

  async create(actor: Inviter, role: Role, address?: string): Promise<NewInvitation> {
    const [place, { accountId }] = [placeOf(actor), actor];
    const email = ifGiven(address, parseEmail);
    const expiresAt = new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60_000);
    const invitation = { _id: actionIdOf(actor), ...place, accountId, role, email, expiresAt };
    const { _id } = invitation;
    await this.perSender.take(accountId);

    const earlier = await inTransaction(this.db, async (session) => {
      const team = await this.lockedTeamFor(actor, role, session);
      const stored = await this.invitations.findOne({ _id }, { session });
      if (stored) return stored;
      const count = team.size + (await this.invitations.countDocuments({ ...place, ...open() }, { session }));
      (place.pageId ? checkRoomInTeam : checkRoomInWorkspace)(count);
      await this.invitations.insertOne(invitation, { session });
      if (place.pageId) await this.memberships.announce(place.pageId, session);
      return null;
    });
    if (earlier) return { ...this.toView(earlier), mailSent: earlier.mailSent ?? false };

    const view = this.toView(invitation);
    const mailSent = await this.mail.send(view, { ...actor, pageId: place.pageId });
    if (mailSent) await this.invitations.updateOne({ _id }, { $set: { mailSent } });
    return { ...view, mailSent };
  }

  async list(actor: Inviter): Promise<Invitation[]> {
    const stored = await this.invitations
      .find({ ...placeOf(actor), ...open() })
      .sort('expiresAt')
      .toArray();
    return Promise.all(
      stored.map(async (invitation) => {
        const refusal = invitation.email ? await this.mailer.refusalOf(invitationTopic(invitation._id)) : undefined;
        return { ...this.toView(invitation), mailProblem: refusal && word(refusal.reason, actor.language) };
      }),
    );
  }

  withdraw(actor: Inviter, id: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      await this.end({ _id: id, ...placeOf(actor) }, actionIdOf(actor), session);
      if ('pageId' in actor) await this.memberships.announce(actor.pageId, session);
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
  ): Promise<Joined> {
    const endedIn = idFor({ accountId, pageId: '', actionId });
    const repeated = await this.invitations.findOne({ _id: this.idIn(token), endedIn });
    const { _id, pageId = '', workspaceId, role } = repeated ?? (await this.peek(token));
    if (!repeated) {
      await inTransaction(this.db, async (session) => {
        if (!(await this.end({ _id }, endedIn, session))) throw invitationNotFound();
        await alongside?.(session);
        if (workspaceId) await this.workspaces.addMember({ workspaceId, accountId, role }, session);
        else await this.memberships.add({ pageId, accountId, role }, session);
      });
    }
    return { pageId, workspaceId, role };
  }

  private async lockedTeamFor(actor: Inviter, role: Role, session: ClientSession): Promise<Team> {
    if (!('pageId' in actor)) return this.workspaces.recheck(actor, 'manage', session);
    await this.memberships.recheck(actor, 'manage', session);
    const team = await this.memberships.teamOf(actor.pageId, session);
    if (role === 'owner') checkOwnOwner(team, actor.accountId);
    return team;
  }

  private async end(which: Place & { _id: string }, endedIn: string, session: ClientSession): Promise<boolean> {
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

import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { signupsClosed } from '../identity/sign-in-gate';
import { hashOfSecret, newSecret } from '../platform/secrets';
import { Settings } from '../platform/settings';
import { storeIn } from '../platform/stores';

const INVITATION_DAYS = 14;

/** Who may make an account with a page of their own. */
@Injectable()
export class Admission {
  /** The id of each is a hash of its token. */
  private readonly invitations: Collection<{ _id: string; expiresAt: Date }>;

  constructor(
    db: Db,
    private readonly settings: Settings,
  ) {
    this.invitations = storeIn(db, 'signUpInvitations');
  }

  /** Gives a link that lets one person sign up. */
  async invite(): Promise<string> {
    if (this.settings.signups !== 'invitation') throw new Refusal('conflict', 'invitations_off', msg.invitationsOff());
    const token = newSecret();
    await this.invitations.insertOne({
      _id: hashOfSecret(token),
      expiresAt: new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60_000),
    });
    return `${this.settings.publicUrl}${SCREENS.auth}#invitation=${token}`;
  }

  /** With the session that makes the account, it also uses the invitation up. */
  async check(token: string | undefined, session?: ClientSession): Promise<void> {
    const { signups, operator } = this.settings;
    if (signups === 'open') return;
    if (signups === 'closed') throw signupsClosed(this.settings);
    const working = { _id: hashOfSecret(token ?? ''), expiresAt: { $gt: new Date() } };
    if (await (session ? this.invitations.findOneAndDelete(working, { session }) : this.invitations.findOne(working)))
      return;
    const reason = token ? msg.signUpInvitationExpired : msg.signUpInvitationRequired;
    throw new Refusal('forbidden', 'signups_closed', reason({ operator }));
  }
}

import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { Settings } from '../platform/settings';
import { type Account, Accounts } from './accounts';
import { AccountCredentials } from './credentials';
import { Factors } from './factors/factors';
import { Confirmation } from './links/confirmation';
import { PasswordChanges } from './passwords/password-changes';
import { invalidCredentials } from './passwords/password-check';
import type { Proof, ExternalProof } from './proof';
import { wrongCode } from './refusals';
import { BrowserSessions } from './sessions/browser-sessions';
import { KnownBrowsers } from './sessions/known-browsers';
import { signInExpired, TicketKind, Tickets } from './tickets';

const CHALLENGE = new TicketKind<Proof>('challenge');
export const NEWCOMER = new TicketKind<ExternalProof>('newcomer');

/** Every way in ends here. Nothing about the account changes, and no session starts, until all of its checks pass. */
@Injectable()
export class SignInGate {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: AccountCredentials,
    private readonly confirmation: Confirmation,
    private readonly factors: Factors,
    private readonly known: KnownBrowsers,
    private readonly passwords: PasswordChanges,
    private readonly tickets: Tickets,
    private readonly sessions: BrowserSessions,
    private readonly settings: Settings,
  ) {}

  async admit(proof: Proof, reply: FastifyReply): Promise<SignedIn> {
    const account = await this.stillOpenTo(proof.account);
    if (this.confirmation.isPendingFor(account) && !proof.isByMail) throw await this.confirmation.refusalFor(account);
    if (!proof.standsAlone && (await this.factors.isSetFor(account._id))) {
      const challenge = await this.tickets.issue(CHALLENGE, proof, { accountId: account._id });
      throw new Refusal('unauthenticated', 'second_factor_required', msg.secondFactorRequired(), { challenge });
    }
    const admitted = proof.isByMail ? await this.passwords.claim(proof) : account;
    // Checked again: a reset or block since the first check could not have ended this new session.
    return this.sessions.start(admitted, reply, () => this.stillOpenTo(admitted));
  }

  async admitWithSecondFactor(challenge: string, code: string, reply: FastifyReply): Promise<SignedIn> {
    const proof = await this.tickets.attempt(CHALLENGE, challenge);
    if (!proof) throw signInExpired();
    const isOwner = this.known.knows(reply.request, proof.account);
    if (!(await this.factors.accepts(proof.account._id, code, { isOwner }))) throw wrongCode('unauthenticated');
    if (!(await this.tickets.redeem(CHALLENGE, challenge))) throw signInExpired();
    return this.admit({ ...proof, standsAlone: true }, reply);
  }

  /** An identity that no account has linked gets a ticket to sign up with. Its address never picks an account. */
  async admitExternal(external: ExternalProof, reply: FastifyReply): Promise<SignedIn> {
    const linked = await this.credentials.find(external.identity);
    if (linked) return this.admit({ account: await this.accounts.of(linked) }, reply);
    if (external.email && (await this.accounts.byEmail(external.email))) {
      throw new Refusal('conflict', 'email_taken', msg.emailTakenLinkInstead());
    }
    if (this.settings.signups === 'closed') throw signupsClosed(this.settings);
    const next = { ticket: await this.tickets.issue(NEWCOMER, external), displayName: external.displayName ?? '' };
    throw new Refusal('forbidden', 'username_required', msg.usernameRequired(), next);
  }

  private async stillOpenTo(proven: Proof['account']): Promise<Account> {
    const account = await this.accounts.byId(proven._id);
    if (account?.isBlocked) {
      const [{ blockReason: reason }, { operator }] = [account, this.settings];
      const message = reason ? msg.accountBlockedFor({ reason, operator }) : msg.accountBlocked({ operator });
      throw new Refusal('forbidden', 'account_blocked', message);
    }
    if (!account || account.passwordHash !== proven.passwordHash) throw invalidCredentials();
    return account;
  }
}

export const signupsClosed = ({ operator }: Settings) =>
  new Refusal('forbidden', 'signups_closed', msg.signupsClosed({ operator }));

import { fastifyCookie, type CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import type { Account } from '../accounts';
import { TICKET_MINUTES } from '../tickets';
import { type Session, SESSION_SECONDS } from './sessions';

const REFRESH = 'linkfold_refresh';
/** Tells a page's members from its visitors where no access token is sent: in statistics, private pictures and test orders. */
const OWNER = 'linkfold_owner';
/** For statistics on a page's own domain. Whoever controls that domain could read it, so it holds for that page alone. */
const MEMBER = 'linkfold_member';
/** A member may come by a short link on another site, or back from Stripe. */
const ALSO_FROM_LINKS = { sameSite: 'lax' } as const;
/** Marks the browser that gave the password of an account that awaits confirmation. */
const SIGN_UP = 'linkfold_sign_up';
/** Marks the accounts that this browser has signed in to. It outlasts signing out. */
const KNOWN = 'linkfold_known';
const KNOWN_SECONDS = 365 * 24 * 60 * 60;
/** Ties a single sign-on to the browser that began it. Each has its own, as two tabs may sign in at once. */
const ssoCookieFor = (state: string) => `linkfold_sso_${state.slice(0, 12)}`;

@Injectable()
export class SessionCookies {
  constructor(
    private readonly settings: Settings,
    private readonly secrets: Secrets,
  ) {}

  set(reply: FastifyReply, refreshToken: string, { _id, accountId }: Session): void {
    const maxAge = SESSION_SECONDS;
    void reply.setCookie(REFRESH, refreshToken, { ...this.options(reply, '/api/auth'), maxAge });
    const owner = sign(this.secrets.ownerCookie, `${accountId}.${_id}`);
    void reply.setCookie(OWNER, owner, { ...this.options(reply, '/'), ...ALSO_FROM_LINKS, maxAge });
  }

  clear(reply: FastifyReply): void {
    void reply.clearCookie(REFRESH, this.options(reply, '/api/auth'));
    void reply.clearCookie(OWNER, this.options(reply, '/'));
  }

  notePasswordKnown(reply: FastifyReply, { _id }: Account): void {
    const value = sign(this.secrets.refreshToken, `sign-up:${_id}`);
    void reply.setCookie(SIGN_UP, value, { ...this.options(reply, '/api/auth'), maxAge: SESSION_SECONDS });
  }

  knowsPassword({ cookies }: FastifyRequest, { _id }: Account): boolean {
    return unsign(this.secrets.refreshToken, cookies[SIGN_UP] ?? '') === `sign-up:${_id}`;
  }

  noteBrowserMarks(reply: FastifyReply, marks: string[]): void {
    void reply.setCookie(KNOWN, marks.join('.'), { ...this.options(reply, '/api/auth'), maxAge: KNOWN_SECONDS });
  }

  browserMarks({ cookies }: FastifyRequest): string[] {
    return cookies[KNOWN]?.match(/[\w-]+/g) ?? [];
  }

  noteSso(reply: FastifyReply, state: string, ticket: string): void {
    void reply.setCookie(ssoCookieFor(state), ticket, {
      ...this.options(reply, '/api/auth'),
      maxAge: 60 * TICKET_MINUTES,
    });
  }

  ssoTicket({ cookies }: FastifyRequest, state: string): string {
    return cookies[ssoCookieFor(state)] ?? '';
  }

  refreshToken(request: FastifyRequest): string | undefined {
    return request.cookies[REFRESH];
  }

  /** Only for leaving the team out of statistics, as its session may have ended. One that format 1 set names the account's page instead. */
  accountId(cookieHeader: string | undefined): string | undefined {
    return this.readOwner(cookieHeader)[0];
  }

  /** One that an earlier version set names none, until the app next renews it. */
  sessionId(cookieHeader: string | undefined): string | undefined {
    return this.readOwner(cookieHeader)[1];
  }

  memberPass(accountId: string, pageId: string): string {
    return sign(this.secrets.ownerCookie + pageId, accountId);
  }

  noteMember(reply: FastifyReply, pass: string): void {
    void reply.setCookie(MEMBER, pass, {
      ...this.options(reply, ''),
      ...ALSO_FROM_LINKS,
      path: '/',
      maxAge: SESSION_SECONDS,
    });
  }

  memberOf(pageId: string, cookieHeader: string | undefined): string | undefined {
    const pass = cookieHeader && fastifyCookie.parse(cookieHeader)[MEMBER];
    return pass && unsign(this.secrets.ownerCookie + pageId, pass);
  }

  private readOwner(cookieHeader = ''): string[] {
    // The last, as earlier versions set it for narrower paths, which a browser sends first.
    const cookie = fastifyCookie.parse(cookieHeader.slice(Math.max(0, cookieHeader.lastIndexOf(`${OWNER}=`))))[OWNER];
    return cookie ? (unsign(this.secrets.ownerCookie, cookie)?.split('.') ?? []) : [];
  }

  private options({ request }: FastifyReply, path: string): CookieSerializeOptions {
    const secure = this.settings.publicUrl.startsWith('https:') || request.protocol === 'https';
    return { path: this.settings.basePath + path, httpOnly: true, sameSite: 'strict', secure };
  }
}

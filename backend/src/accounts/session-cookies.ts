import { fastifyCookie, type CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Secrets, sign, unsign } from '../installation/secrets';
import { Settings } from '../installation/settings';
import { SESSION_SECONDS } from './sessions';

const REFRESH = 'linkfold_refresh';
/** Grants nothing. It only lets tracking leave out a page's owner, whose public page holds no access token. */
const OWNER = 'linkfold_owner';

@Injectable()
export class SessionCookies {
  constructor(
    private readonly settings: Settings,
    private readonly secrets: Secrets,
  ) {}

  set(reply: FastifyReply, refreshToken: string, pageId: string): void {
    const maxAge = SESSION_SECONDS;
    void reply
      .setCookie(REFRESH, refreshToken, { ...this.options(reply, '/api/auth'), maxAge })
      .setCookie(OWNER, sign(this.secrets.ownerCookie, pageId), { ...this.options(reply, '/api/track'), maxAge });
  }

  clear(reply: FastifyReply): void {
    void reply
      .clearCookie(REFRESH, this.options(reply, '/api/auth'))
      .clearCookie(OWNER, this.options(reply, '/api/track'));
  }

  refreshToken(request: FastifyRequest): string | undefined {
    return request.cookies[REFRESH];
  }

  ownedPageId(cookieHeader: string | undefined): string | undefined {
    const cookie = cookieHeader && fastifyCookie.parse(cookieHeader)[OWNER];
    return cookie && unsign(this.secrets.ownerCookie, cookie);
  }

  private options({ request }: FastifyReply, path: string): CookieSerializeOptions {
    const secure = this.settings.publicUrl.startsWith('https:') || request.protocol === 'https';
    return { path: this.settings.basePath + path, httpOnly: true, sameSite: 'strict', secure };
  }
}

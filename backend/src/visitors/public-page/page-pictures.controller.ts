import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiKeys, isApiKey } from '@backend/access/api-keys';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { AccessTokens, bearerToken } from '@backend/identity/sessions/access-tokens';
import { SessionCookies } from '@backend/identity/sessions/session-cookies';
import { Sessions } from '@backend/identity/sessions/sessions';
import { DraftPreviews } from '@backend/pages/drafts/draft-previews';
import { PageReader } from '@backend/pages/page-reader';
import { type PictureFile, pictureNotFound, Pictures } from '@backend/pages/pictures/pictures';
import { PublicUploads } from '@backend/pages/pictures/public-uploads';
import { mayReach } from '@backend/platform/http/own-domain';
import { Public } from '@backend/platform/http/route-access';
import { ifGiven } from '@domain/changes';
import { uploadsIn } from '@domain/page/page-uploads';

/** A picture never changes, but who may see it does. So every cache asks again after five minutes. */
const CACHING = {
  public: { 'cache-control': 'public, max-age=300', 'cdn-cache-control': 'max-age=300' },
  private: { 'cache-control': 'private, max-age=300', vary: 'cookie, authorization' },
};

interface Asked {
  id: string;
  /** The token of a draft's private link. */
  token?: string;
}

@Controller()
@ApiExcludeController()
@Public()
export class PagePicturesController {
  constructor(
    private readonly pictures: Pictures,
    private readonly publicUploads: PublicUploads,
    private readonly previews: DraftPreviews,
    private readonly reader: PageReader,
    private readonly cookies: SessionCookies,
    private readonly sessions: Sessions,
    private readonly tokens: AccessTokens,
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
  ) {}

  @Get(['pictures/:id.webp', 'peek/:token/pictures/:id.webp'])
  show(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'full', reply);
  }

  @Get(['pictures/small/:id.webp', 'peek/:token/pictures/small/:id.webp'])
  showSmall(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'small', reply);
  }

  /** A reported page's PDF, for operators. Visitors get a file only through its block. */
  @Get('pictures/:id.pdf')
  async download(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const file = (await this.isFromOperator(reply.request)) && (await this.pictures.keptFileOf(id));
    if (!file || !file.metadata.isFile) throw pictureNotFound();
    await reply
      .type('application/pdf')
      .headers({ 'content-disposition': 'attachment', 'cache-control': 'no-store' })
      .send(this.pictures.open(id));
  }

  private async send(asked: Asked, size: 'full' | 'small', reply: FastifyReply): Promise<void> {
    const file = await this.pictures.keptFileOf(asked.id);
    const access = file && !file.metadata.isFile && (await this.accessTo(file, asked, reply.request));
    if (!access) throw pictureNotFound();
    const headers = { ...CACHING[access], etag: `"${asked.id}"` };
    if (reply.request.headers['if-none-match']?.includes(headers.etag))
      return void reply.code(304).headers(headers).send();
    const webp = await this.pictures.read(file, size);
    if (!webp) throw pictureNotFound();
    void reply.type('image/webp').headers(headers).send(webp);
  }

  /** Undefined if this request may not have the picture. */
  private async accessTo(
    { metadata: { pageId, isFreed } }: PictureFile,
    { id, token }: Asked,
    request: FastifyRequest,
  ): Promise<keyof typeof CACHING | undefined> {
    if (isFreed) return (await this.isFromOperator(request)) ? 'private' : undefined;
    if (!mayReach(request.raw, pageId)) return undefined;
    if (token !== undefined) {
      const draft = await this.previews.find(token);
      return draft && uploadsIn(draft.view).has(id) ? 'private' : undefined;
    }
    const status = await this.publicUploads.statusOf(pageId, id);
    if (status === 'shown') return 'public';
    const maySee =
      status === 'justRemoved' || (await this.isOpenToSender(request, pageId)) || (await this.isFromOperator(request));
    return maySee ? 'private' : undefined;
  }

  /** Members see all of their page's pictures, unless it is blocked. */
  private async isOpenToSender(request: FastifyRequest, pageId: string): Promise<boolean> {
    return (await this.isFromMember(request, pageId)) && (await this.reader.find(pageId))?.page.isBlocked === false;
  }

  /** Operators have to see a reported page as it was, even once it is blocked. */
  private async isFromOperator({ headers }: FastifyRequest): Promise<boolean> {
    const accountId = await this.signedInAs(this.cookies.sessionId(headers.cookie));
    const account = await ifGiven(accountId, (id) => this.accounts.byId(id));
    return account?.isOperator === true && !account.isBlocked;
  }

  private async isFromMember({ headers }: FastifyRequest, pageId: string): Promise<boolean> {
    const token = bearerToken(headers.authorization);
    if (token && isApiKey(token)) return (await this.keys.holderOf(token)).pageId === pageId;
    const accountId = await this.signedInAs(this.tokens.read(token)?.sid ?? this.cookies.sessionId(headers.cookie));
    return accountId !== undefined && (await this.memberships.find(accountId, pageId)) !== null;
  }

  /** A cookie or token outlasts its session, so that is looked up. */
  private async signedInAs(sessionId: string | undefined): Promise<string | undefined> {
    return (await ifGiven(sessionId, (id) => this.sessions.find(id)))?.accountId;
  }
}

import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ifGiven } from '../../../../domain/changes';
import { ApiKeys, isApiKey } from '../../access/api-keys';
import { Memberships } from '../../access/memberships';
import { Accounts } from '../../identity/accounts';
import { AccessTokens, bearerToken } from '../../identity/sessions/access-tokens';
import { SessionCookies } from '../../identity/sessions/session-cookies';
import { DraftPreviews } from '../../pages/drafts/draft-previews';
import { PageReader } from '../../pages/page-reader';
import { pictureNotFound, Pictures } from '../../pages/pictures/pictures';
import { PublishedPages } from '../../pages/published-pages';
import { mayReach } from '../../platform/http/own-domain';
import { Public } from '../../platform/http/route-access';

const CACHING = {
  // A picture never changes, but a CDN has to ask again in case its page was taken down.
  anyone: { 'cache-control': 'public, max-age=31536000, immutable', 'cdn-cache-control': 'max-age=300' },
  members: { 'cache-control': 'private, max-age=3600', vary: 'cookie' },
};

interface Asked {
  id: string;
  /** Of a draft's private link. */
  token?: string;
}

@Controller()
@ApiExcludeController()
export class PagePicturesController {
  constructor(
    private readonly pictures: Pictures,
    private readonly pages: PublishedPages,
    private readonly previews: DraftPreviews,
    private readonly reader: PageReader,
    private readonly cookies: SessionCookies,
    private readonly tokens: AccessTokens,
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
  ) {}

  @Get(['pictures/:id.webp', 'peek/:token/pictures/:id.webp'])
  @Public()
  show(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'full', reply);
  }

  @Get(['pictures/small/:id.webp', 'peek/:token/pictures/small/:id.webp'])
  @Public()
  showSmall(@Param() asked: Asked, @Res() reply: FastifyReply): Promise<void> {
    return this.send(asked, 'small', reply);
  }

  private async send({ id, token }: Asked, size: 'full' | 'small', reply: FastifyReply): Promise<void> {
    const file = await this.pictures.fileOf(id);
    if (!file || file.metadata.isFile || !mayReach(reply.request.raw, file.metadata.pageId)) throw pictureNotFound();
    const { pageId } = file.metadata;
    const audience = token === undefined ? await this.audienceOf(pageId) : 'members';
    const maySee =
      token === undefined
        ? audience === 'anyone' ||
          (audience === 'members' && (await this.isFromMember(reply.request, pageId))) ||
          (await this.isFromOperator(reply.request))
        : (await this.previews.find(token))?.id === pageId;
    const webp = maySee && (await this.pictures.read(file, size));
    if (!webp) throw pictureNotFound();
    void reply
      .type('image/webp')
      .headers(CACHING[audience ?? 'members'])
      .send(webp);
  }

  private async audienceOf(pageId: string): Promise<keyof typeof CACHING | undefined> {
    if (await this.pages.byId(pageId)) return 'anyone';
    const page = (await this.reader.find(pageId))?.page;
    if (!page || page.isBlocked) return undefined;
    // Until a page has been published, only its members can have handed out a picture's address.
    return page.hasBeenPublished ? 'members' : 'anyone';
  }

  /** They have to see a reported page as it was, even once it is blocked. */
  private async isFromOperator({ headers }: FastifyRequest): Promise<boolean> {
    const account = await ifGiven(this.cookies.accountId(headers.cookie), (id) => this.accounts.byId(id));
    return account?.isOperator === true && !account.isBlocked;
  }

  private async isFromMember({ headers }: FastifyRequest, pageId: string): Promise<boolean> {
    const token = bearerToken(headers.authorization);
    if (token && isApiKey(token)) return (await this.keys.holderOf(token)).pageId === pageId;
    const accountId = this.tokens.read(token)?.sub ?? this.cookies.accountId(headers.cookie);
    return accountId !== undefined && (await this.memberships.find(accountId, pageId)) !== null;
  }
}

import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Public } from '../accounts/access';
import { isUnavailable } from '../http/errors';
import { Logger } from '../installation/logger';
import { PublishedPages, type PublishedPage } from '../read-models/published-pages';
import { PageDocuments } from './page-documents';

@Controller()
@ApiExcludeController()
export class PublicPageController {
  constructor(
    private readonly pages: PublishedPages,
    private readonly documents: PageDocuments,
    private readonly logger: Logger,
  ) {}

  @Get('u/:username')
  @Public()
  show(@Param('username') username: string, @Res() reply: FastifyReply): Promise<void> {
    return this.send(this.pages.byUsername(username), reply);
  }

  /** The same document, for a page that is already open and has heard of a change. */
  @Get('live/:pageId')
  @Public()
  showAgain(@Param('pageId') pageId: string, @Res() reply: FastifyReply): Promise<void> {
    return this.send(this.pages.byId(pageId), reply);
  }

  /** Browsers ask for this wherever a document names no icon. */
  @Get('favicon.ico')
  @Public()
  icon(@Res() reply: FastifyReply): void {
    void reply.redirect(this.documents.iconPath);
  }

  private async send(lookUp: Promise<PublishedPage | undefined>, reply: FastifyReply): Promise<void> {
    try {
      const page = await lookUp;
      if (page) this.documents.of(page).send(reply);
      else this.documents.notFound.send(reply, 404);
    } catch (error) {
      // A visitor gets a page even then, not the API's JSON.
      if (!isUnavailable(error)) this.logger.error('A public page failed', error);
      this.documents.failed.send(reply.header('retry-after', 2), isUnavailable(error) ? 503 : 500);
    }
  }
}

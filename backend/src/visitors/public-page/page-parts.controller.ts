import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import QRCode from 'qrcode';
import { DomainBook } from '@backend/pages/domain-book';
import { DraftPreviews } from '@backend/pages/drafts/draft-previews';
import { Pictures } from '@backend/pages/pictures/pictures';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { Public } from '@backend/platform/http/route-access';
import { fullNameOf } from '@domain/blocks/parts';
import { pageWords } from '@domain/messages/page-words.generated';
import { pageUrl } from '@domain/page/page-path';
import { blockIn } from '@domain/page/public-view';
import { TIP_METHODS, tipCode } from '@domain/payments/tip-codes';
import type { Message } from '@frontend/public-page/render';
import { asFile } from './as-file';
import { calendarFileOf, vCardOf } from './cards';
import { contactDetails, dateDetails, type FileType, INSIST, wayOut } from './in-app-browser';
import { PageHtml } from './page-html';
import { ShareImages } from './share-image/share-images';

/** One of the three is given. */
interface Where {
  username?: string;
  token?: string;
  pageId?: string;
}

const below = (path: string) => [`u/:username/${path}`, `peek/:token/${path}`, `live/:pageId/${path}`];

/** What a page leads to at its own address, and a draft at its private one. A hidden block leads nowhere. */
@Controller()
@ApiExcludeController()
@Public()
export class PagePartsController {
  constructor(
    private readonly pages: PublishedPages,
    private readonly previews: DraftPreviews,
    private readonly pictures: Pictures,
    private readonly html: PageHtml,
    private readonly domains: DomainBook,
    private readonly images: ShareImages,
  ) {}

  @Get(below('legal'))
  legalNotice(@Param() where: Where, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => this.html.sendNotice('legal', page, reply));
  }

  @Get(below('privacy'))
  privacy(@Param() where: Where, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => this.html.sendNotice('privacy', page, reply));
  }

  @Get(below('report'))
  report(@Param() where: Where, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => {
      const report = { pageId: page.id, preview: where.token };
      this.html.sendMessage({ heading: pageWords(page.view.language).report, report }, page, reply);
    });
  }

  @Get(below('icon.png'))
  icon(@Param() where: Where, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, async (page) => {
      const icon = await this.images.iconOf(page);
      if (icon) void reply.type('image/png').header('cache-control', 'private, max-age=3600').send(icon);
      else this.html.sendSiteIcon(reply);
    });
  }

  @Get(below('files/:id.pdf'))
  file(@Param() where: Where, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, async (page) => {
      const block = blockIn(page, 'file', id);
      const file = block?.fileId && (await this.pictures.fileOf(block.fileId));
      if (!block || !file) return this.html.sendGone(page, reply);
      if (this.sendInstead('pdf', { heading: block.title }, page, reply)) return;
      await asFile(reply, block.title, 'pdf')
        .header('content-length', file.length)
        .send(this.pictures.open(file._id.toHexString()));
    });
  }

  @Get(below('contacts/:id.vcf'))
  contact(@Param() where: Where, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => {
      const card = blockIn(page, 'contact', id);
      if (!card) return this.html.sendGone(page, reply);
      const name = fullNameOf(card);
      if (this.sendInstead('vcf', { heading: name, details: contactDetails(card) }, page, reply)) return;
      void asFile(reply, name, 'vcf').send(vCardOf(card));
    });
  }

  @Get(below('dates/:id/:dateId.ics'))
  date(
    @Param() where: Where,
    @Param('id') id: string,
    @Param('dateId') dateId: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => {
      const date = blockIn(page, 'dates', id)?.dates.find((each) => each.id === dateId);
      if (!date) return this.html.sendGone(page, reply);
      const { username, displayName: name, language } = page.view;
      if (this.sendInstead('ics', { heading: name, details: dateDetails(date, language) }, page, reply)) return;
      const url = pageUrl(username, this.domains.addressOf(page.id));
      const file = calendarFileOf(date, { uid: `${page.id}.${id}.${dateId}`, name, pageUrl: url, now: new Date() });
      void asFile(reply, `${name} ${date.day}`, 'ics').send(file);
    });
  }

  @Get(below('tips/:method.svg'))
  tipCode(@Param() where: Where, @Param('method') name: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, async (page) => {
      const method = TIP_METHODS.find((each) => each === name);
      const code = method && page.view.tips && tipCode(page.view.tips, method);
      if (!code) return this.html.sendGone(page, reply);
      // The SEPA code's standard asks for this level of error correction.
      const svg = await QRCode.toString(code, { type: 'svg', errorCorrectionLevel: 'M' });
      void reply.type('image/svg+xml').header('cache-control', 'no-cache').send(svg);
    });
  }

  /** In a browser that cannot open the file, shows what it holds and a way out. Says whether it did. */
  private sendInstead(type: FileType, about: Message, page: PublishedPage, reply: FastifyReply): boolean {
    const { request } = reply;
    void reply.header('vary', 'user-agent');
    if (INSIST in (request.query as object)) return false;
    const way = wayOut(type, this.html.urlOf(page, request), request.headers['user-agent'] ?? '', page.view.language);
    if (way) this.html.sendMessage({ ...about, ...way }, page, reply);
    return way !== undefined;
  }

  private find({ username = '', token, pageId }: Where): Promise<PublishedPage | undefined> {
    if (pageId !== undefined) return this.pages.byId(pageId);
    return token === undefined ? this.pages.byUsername(username) : this.previews.find(token);
  }
}

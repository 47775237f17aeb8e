import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { create as attachmentNamed } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { fullNameOf } from '../../../../domain/blocks/parts';
import { pageWords } from '../../../../domain/language/page-words';
import { pageUrl } from '../../../../domain/page/page-path';
import { blockIn } from '../../../../domain/page/public-view';
import { DomainBook } from '../../pages/domain-book';
import { DraftPreviews } from '../../pages/drafts/draft-previews';
import { Pictures } from '../../pages/pictures/pictures';
import { type PublishedPage, PublishedPages } from '../../pages/published-pages';
import { Public } from '../../platform/http/route-access';
import { calendarFileOf, vCardOf } from './cards';
import { PageHtml } from './page-html';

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

  @Get(below('files/:id.pdf'))
  file(@Param() where: Where, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, async (page) => {
      const block = blockIn(page, 'file', id);
      const file = block?.fileId && (await this.pictures.fileOf(block.fileId));
      if (!block || !file) return this.html.sendGone(page, reply);
      await asDownload(reply, block.title, 'pdf')
        .header('content-length', file.length)
        .send(this.pictures.open(file._id.toHexString()));
    });
  }

  @Get(below('contacts/:id.vcf'))
  contact(@Param() where: Where, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    return this.html.answer(this.find(where), reply, (page) => {
      const card = blockIn(page, 'contact', id);
      if (card) void asDownload(reply, fullNameOf(card), 'vcf').send(vCardOf(card));
      else this.html.sendGone(page, reply);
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
      const { username, displayName: name } = page.view;
      const url = pageUrl(username, this.domains.addressOf(page.id));
      const file = calendarFileOf(date, { uid: `${page.id}.${id}.${dateId}`, name, pageUrl: url, now: new Date() });
      void asDownload(reply, `${name} ${date.day}`, 'ics').send(file);
    });
  }

  private find({ username = '', token, pageId }: Where): Promise<PublishedPage | undefined> {
    if (pageId !== undefined) return this.pages.byId(pageId);
    return token === undefined ? this.pages.byUsername(username) : this.previews.find(token);
  }
}

const TYPES = { pdf: 'application/pdf', vcf: 'text/vcard; charset=utf-8', ics: 'text/calendar; charset=utf-8' };

function asDownload(reply: FastifyReply, title: string, suffix: keyof typeof TYPES): FastifyReply {
  const name = title.replace(/[/\\]/g, '-').replace(new RegExp(`(\\.${suffix})?$`, 'i'), `.${suffix}`);
  return reply
    .type(TYPES[suffix])
    .headers({ 'content-disposition': attachmentNamed(name), 'cache-control': 'no-cache', 'x-robots-tag': 'noindex' });
}

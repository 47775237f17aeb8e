import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PublishedPages } from '@backend/pages/published-pages';
import { Public } from '@backend/platform/http/route-access';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageWords } from '@domain/messages/page-words.generated';
import { withReachableUrls } from '@domain/short-links/destination';
import { slugKey } from '@domain/short-links/short-link';
import { PageHtml } from '../public-page/page-html';
import { Redirects } from './redirects';

@Controller()
@ApiExcludeController()
@Public()
export class RedirectsController {
  constructor(
    private readonly pages: PublishedPages,
    private readonly redirects: Redirects,
    private readonly html: PageHtml,
  ) {}

  /** With `+` after its slug, a link shows where it leads, and how to report it. */
  @Get(['u/:username/:slug', 'live/:pageId/:slug'])
  follow(
    @Param() { username = '', pageId, slug }: { username?: string; pageId?: string; slug: string },
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.html.answer(pageId ? this.pages.byId(pageId) : this.pages.byUsername(username), reply, (page) => {
      // A sentence's punctuation often comes along with an address.
      const link = page.shortLinks.get(slugKey(slug.replace(/[+.,)!]{1,3}$/, '')));
      if (!link) return this.html.sendGone(page, reply);
      if (!pageId) this.redirects.noteName(username, page);
      if (!slug.includes('+')) return this.redirects.send(page, link, reply.request.raw, reply.hijack().raw);
      const { language } = page.view;
      const { url, rules, fallbackUrl } = withReachableUrls(link, Date.now());
      const urls = [...new Set([url, ...rules.map((rule) => rule.url), fallbackUrl])].filter(Boolean);
      const details = (urls.length > 0 ? urls : [this.redirects.homeOf(page)]).map((text) => ({ text }));
      const actions = [{ label: pageWords(language).report, url: 'report' }];
      this.html.sendMessage({ heading: noticeWords(language).leadsTo, details, actions }, page, reply);
    });
  }
}

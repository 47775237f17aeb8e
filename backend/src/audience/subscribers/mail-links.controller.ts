import { Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PageReader } from '@backend/pages/page-reader';
import { PublishedPages } from '@backend/pages/published-pages';
import { IgnoresBody } from '@backend/platform/http/bodies';
import { languageOf } from '@backend/platform/http/language';
import { Public } from '@backend/platform/http/route-access';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import { type NoticeWords, noticeWords } from '@domain/messages/notice-words.generated';
import { DAY_MS } from '@domain/traffic/period';
import type { Message } from '@frontend/public-page/render';
import { PrivateFiles } from '../private-files';
import { SignedLinks } from '../signed-links';
import { type ListAddress, listAddressOf, type SubscriberDocument } from './subscriber';
import { Subscribers } from './subscribers';

/** The links in a subscriber's mail. Scanners open every link, so each takes a POST to do anything. */
@Controller('list')
@ApiExcludeController()
@Public()
export class MailLinksController {
  constructor(
    private readonly subscribers: Subscribers,
    private readonly links: SignedLinks,
    private readonly files: PrivateFiles,
    private readonly reader: PageReader,
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
  ) {}

  @Get('confirm/:token')
  async askToConfirm(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const { subscriber, request } = await this.subscribers.behindLink('confirm', token);
    if (!request) return this.sayWhetherOnList(subscriber, reply);
    await this.say(subscriber, reply, (words, name) => ({
      heading: name ? words.confirmTitle({ name }) : words.confirm,
      // What is recorded with an import is the creator's own note.
      text: request.blockId ? request.consent : name && words.importConsent({ name }),
      button: words.confirm,
    }));
  }

  @Post('confirm/:token')
  @IgnoresBody()
  async confirm(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const { subscriber, request } = await this.subscribers.behindLink('confirm', token);
    if (subscriber && request) await this.subscribers.confirm(subscriber, request);
    await this.sayWhetherOnList((await this.subscribers.behindLink('confirm', token)).subscriber, reply);
  }

  @Get('unsubscribe/:token')
  async askToLeave(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    if (this.links.valuesIn('unsubscribe', token).length === 0) return this.sayIncomplete(reply);
    const address = await this.addressBehind(token);
    const canLeave = address && (await this.subscribers.canLeave(address));
    await this.say(address, reply, (words, name) =>
      canLeave
        ? { heading: name ? words.unsubscribeTitle({ name }) : words.unsubscribe, button: words.unsubscribe }
        : { heading: words.unsubscribed },
    );
  }

  /** Also what a mail program's own Unsubscribe button sends (RFC 8058). */
  @Post('unsubscribe/:token')
  @IgnoresBody()
  async leave(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    if (this.links.valuesIn('unsubscribe', token).length === 0) return this.sayIncomplete(reply);
    const address = await this.addressBehind(token);
    if (address) await this.subscribers.unsubscribe(address);
    await this.say(address, reply, (words) => ({ heading: words.unsubscribed }));
  }

  /** The link outlasts the subscriber's record, but not the page. */
  private async addressBehind(token: string): Promise<ListAddress | undefined> {
    const { subscriber } = await this.subscribers.behindLink('unsubscribe', token);
    if (subscriber) return listAddressOf(subscriber);
    const [_id, pageId] = this.links.valuesIn('unsubscribe', token);
    return _id && pageId && (await this.reader.find(pageId)) ? { _id, pageId } : undefined;
  }

  private sayIncomplete(reply: FastifyReply): Promise<void> {
    return this.say(undefined, reply, (words) => ({ heading: words.unsubscribeIncomplete }), 404);
  }

  private async sayWhetherOnList(subscriber: SubscriberDocument | undefined, reply: FastifyReply): Promise<void> {
    if (subscriber?.status === 'waiting')
      return this.say(subscriber, reply, (words) => ({ heading: words.willBeTold }));
    if (subscriber?.status !== 'subscribed')
      return this.say(subscriber, reply, (words) => ({ heading: words.linkExpired }), 410);
    // The confirmation link must not outlast the file's own.
    const fileId = Date.now() - Number(subscriber.confirmedAt) < DAY_MS && (await this.files.forSignup(subscriber));
    return this.say(subscriber, reply, (words) => ({
      heading: words.subscribed,
      actions: fileId ? [{ label: words.downloadFile, url: this.links.toFile(fileId) }] : undefined,
    }));
  }

  /** These links also work for a page that is unpublished, whose name and look are then not shown. */
  private async say(
    address: ListAddress | undefined,
    reply: FastifyReply,
    message: (words: NoticeWords, pageName?: string) => Message,
    status?: number,
  ): Promise<void> {
    const published = address && (await this.pages.byId(address.pageId));
    const page = published?.view ?? (address && (await this.reader.find(address.pageId))?.page);
    const language = page?.language ?? languageOf(reply.request);
    const words = message(noticeWords(language), published?.view.displayName);
    this.html.sendMessage({ ...words, language }, published, reply, status);
  }
}

import { Body, Controller, Get, HttpCode, Param, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import { OptionalSignIn } from '@backend/access/optional-sign-in';
import { PageReader } from '@backend/pages/page-reader';
import { PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, rawBodyOf, TakesBytes, TakesForm } from '@backend/platform/http/bodies';
import { languageOf } from '@backend/platform/http/language';
import { mayReach } from '@backend/platform/http/own-domain';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { answerForm } from '@backend/visitors/public-page/answer-form';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import { msg } from '@domain/messages/audience.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { formatMoney } from '@domain/payments/format-money';
import { invalid } from '@domain/refusal';
import type { Message } from '@frontend/public-page/render';
import { PrivateFiles } from '../private-files';
import { SignedLinks } from '../signed-links';
import { Checkout } from './checkout';
import { ordersIn, type StoredOrder } from './order';
import { Orders } from './orders';
import { CheckoutRequest } from './payments.dto';
import { StripeAccounts, stripeUnavailable } from './stripe-accounts';

/** What a buyer's browser and Stripe call. */
@Controller()
@Public()
export class BuyingController {
  private readonly lookUps: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly reader: PageReader,
    private readonly checkout: Checkout,
    private readonly orders: Orders,
    private readonly accounts: StripeAccounts,
    private readonly files: PrivateFiles,
    private readonly links: SignedLinks,
    private readonly html: PageHtml,
    private readonly signedIn: OptionalSignIn,
    settings: Settings,
  ) {
    this.lookUps = new RateLimit(settings, { count: 20, perMinutes: 5 });
  }

  /** Begin to buy a page's product. `redirect` leads to Stripe. A posted form gets HTML back. */
  @Post('api/checkout')
  @TakesForm(16 * 1024)
  @HttpCode(200)
  @AnswersWith(200, 'FormAnswer')
  async begin(@Body() form: CheckoutRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = mayReach(reply.request.raw, form.pageId) ? await this.pages.byId(form.pageId) : undefined;
    await answerForm(this.html, page, reply, { status: 200, tooMany: 'tooBusy' }, (found) =>
      this.checkout.begin(found, form, reply.request),
    );
  }

  /** Any answer but a success has Stripe send the event again. */
  @Post('api/stripe/:pageId')
  @ApiExcludeEndpoint()
  @TakesBytes()
  @HttpCode(204)
  async takeWebhook(@Param('pageId') pageId: string, @Req() request: FastifyRequest): Promise<void> {
    const event = await this.accounts.eventIn(pageId, rawBodyOf(request), String(request.headers['stripe-signature']));
    if (!event) throw invalid('signature_invalid', msg.notFromStripe());
    await this.orders.handleWebhook(pageId, event).catch(() => Promise.reject(stripeUnavailable()));
  }

  @Get('order/:token')
  @ApiExcludeEndpoint()
  async show(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    let order = await this.find(token);
    if ((order?.status === 'open' || order?.status === 'processing') && (await this.lookUps.tryToTake(order._id))) {
      await this.orders.refresh(order).catch(() => undefined);
      order = await this.find(token);
    }
    if (!order || (await this.reader.find(order.pageId))?.page.isBlocked) return this.sendGone(order, reply);
    if (order.status === 'open') void reply.header('refresh', '15');
    this.html.sendMessage(
      { ...this.wordsFor(order, await this.mayHandOver(order, reply.request)), language: order.language },
      await this.pages.byId(order.pageId),
      reply,
    );
  }

  @Get('order/:token/file')
  @ApiExcludeEndpoint()
  async download(@Param('token') token: string, @Res() reply: FastifyReply): Promise<void> {
    const order = await this.find(token);
    const wasSent =
      order?.fileId &&
      (await this.mayHandOver(order, reply.request)) &&
      (await this.files.send(order.fileId, order.title, reply));
    if (!wasSent) this.sendGone(order, reply);
  }

  /** Anyone can pay with Stripe's test cards, so those buy something only for the page's own team. */
  private async mayHandOver({ status, isTest, pageId }: StoredOrder, request: FastifyRequest): Promise<boolean> {
    return status === 'paid' && (!isTest || this.signedIn.isMember(request, pageId));
  }

  private find(token: string): Promise<StoredOrder | null> {
    return ordersIn(this.db).findOne({ _id: this.links.valuesIn('order', token)[0] ?? '' });
  }

  private sendGone(order: StoredOrder | null, reply: FastifyReply): void {
    const language = order?.language ?? languageOf(reply.request);
    this.html.sendMessage({ heading: noticeWords(language).gone, language }, undefined, reply, 404);
  }

  private wordsFor(
    { _id, status, title, amount, currency, language, fileId, link }: StoredOrder,
    handsOver: boolean,
  ): Message {
    const words = noticeWords(language);
    const heading = words.yourOrder({ title });
    const {
      paymentNotYet: open,
      paymentProcessing: processing,
      paymentFailed: failed,
      paymentRefunded: refunded,
    } = words;
    if (status !== 'paid') return { heading, text: { open, processing, failed, refunded }[status] };
    if (!handsOver) return { heading, text: words.testPayment };
    const actions = [
      ...(fileId ? [{ label: words.downloadFile, url: `${this.links.to('order', _id)}/file` }] : []),
      ...(link ? [{ label: words.openLink, url: link }] : []),
    ];
    const paid = words.paidFor({ title, price: formatMoney(amount, currency, language) });
    return {
      heading: words.thankYou,
      text: `${paid} ${actions.length > 0 ? words.keepThisPage : words.sellerIsTold}`,
      actions,
    };
  }
}

import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import type Stripe from 'stripe';
import type { PublishedPage } from '@backend/pages/published-pages';
import { takeAll } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Settings } from '@backend/platform/settings';
import { inPageLanguage } from '@backend/visitors/public-page/answer-form';
import { type FormAnswer, JUNK_TRAP } from '@domain/api/forms';
import type { ProductBlock } from '@domain/blocks/kinds/product';
import { languageOfTag } from '@domain/language/languages';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageUrl } from '@domain/page/page-path';
import { blockIn } from '@domain/page/public-view';
import { checkAmount, parseAmount } from '@domain/payments/money';
import { Refusal } from '@domain/refusal';
import { formNotFound } from '../forms/visitor-input';
import { Results } from '../results';
import { SignedLinks } from '../signed-links';
import { ordersIn, type StoredOrder } from './order';
import type { CheckoutRequest } from './payments.dto';
import { refusalStatus, StripeAccounts, stripeUnavailable } from './stripe-accounts';

const PAYABLE_SECONDS = 60 * 60;

/** A buyer who turns back would otherwise count as having come from Stripe. */
function tagsOf({ source, visit }: StoredOrder): string {
  const tags = Object.entries({ source, ...visit?.utm }).filter(([, value]) => value);
  return new URLSearchParams(tags.map(([name, value]): [string, string] => [`utm_${name}`, value])).toString();
}

/** Begins an order, and sends its buyer to Stripe Checkout. */
@Injectable()
export class Checkout {
  private readonly perNetwork: RateLimit;
  private readonly perPage: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly accounts: StripeAccounts,
    private readonly results: Results,
    private readonly links: SignedLinks,
    private readonly settings: Settings,
  ) {
    // A venue's crowd may share one network.
    this.perNetwork = new RateLimit(settings, { count: 500, perMinutes: 60 });
    this.perPage = new RateLimit(settings, { count: 3000, perMinutes: 10 });
  }

  async begin(page: PublishedPage, form: CheckoutRequest, request: FastifyRequest): Promise<FormAnswer> {
    const words = noticeWords(page.view.language);
    const notNow = new Refusal('conflict', 'not_for_sale', inPageLanguage(words.cannotBuyNow));
    const product = blockIn(page, 'product', form.blockId);
    if (!product || form[JUNK_TRAP]) throw formNotFound(page);
    const { title, price, currency, delivers } = product;
    const offer = product.isPriceOpen && form.amount?.trim();
    const amount = offer ? checkAmount(parseAmount(offer, currency), currency, price) : price;
    await takeAll([
      [this.perNetwork, networkOf(request.ip)],
      [this.perPage, page.id],
    ]);
    const account = this.settings.selling && (await this.accounts.store.findOne({ _id: page.id }));
    if (!account) throw notNow;

    const order: StoredOrder = {
      _id: randomBytes(16).toString('base64url'),
      pageId: page.id,
      blockId: product.id,
      status: 'open',
      title,
      amount,
      currency,
      refunded: 0,
      email: '',
      name: '',
      address: '',
      language: page.view.language,
      ...(await this.results.originOf(page, form, request)),
      fileId: (delivers === 'file' && product.fileId) || undefined,
      link: delivers === 'link' ? product.link : undefined,
      sealedKey: account.sealedKey,
      isTest: account.isTest,
      createdAt: new Date(),
      checkAt: new Date(Date.now() + 60_000),
    };
    const stripe = await this.accounts.clientFor(account);
    const session = await stripe.checkout.sessions
      .create(this.sessionFor(order, product, page), { idempotencyKey: order._id })
      .catch(async (error: unknown) => {
        if (!refusalStatus(error)) throw stripeUnavailable();
        await this.accounts.noteRefusal(page.id, error);
        throw notNow;
      });
    // Nobody can pay before they have the address, so a crash up to here loses no order.
    await ordersIn(this.db).insertOne({ ...order, sessionId: session.id });
    if (account.problem) await this.accounts.store.updateOne({ _id: page.id }, { $unset: { problem: true } });
    return { message: words.payAtStripe, redirect: session.url ?? undefined };
  }

  private sessionFor(
    order: StoredOrder,
    { delivers, shipsTo }: ProductBlock,
    page: PublishedPage,
  ): Stripe.Checkout.SessionCreateParams {
    const { _id: orderId, title, amount, currency } = order;
    const { publicUrl, rootPage } = this.settings;
    const url = this.links.to('order', orderId);
    const language = languageOfTag(order.language);
    return {
      mode: 'payment',
      line_items: [
        {
          quantity: 1,
          price_data: { currency: currency.toLowerCase(), unit_amount: amount, product_data: { name: title } },
        },
      ],
      client_reference_id: orderId,
      // Stripe's own receipt shows this, if the account sends those.
      payment_intent_data: { description: `${title} · ${url}`, metadata: { orderId } },
      success_url: url,
      cancel_url: `${pageUrl(page.view.username, { publicUrl, rootPage, ownOrigin: page.ownOrigin })}?${tagsOf(order)}`,
      expires_at: Math.floor(order.createdAt.getTime() / 1000) + PAYABLE_SECONDS,
      locale: ['de', 'es', 'fr', 'ja'].includes(language) ? language : 'auto',
      ...(delivers === 'goods' &&
        shipsTo.length > 0 && { shipping_address_collection: { allowed_countries: shipsTo } }),
    };
  }
}

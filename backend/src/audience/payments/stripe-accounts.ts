import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import pLimit from 'p-limit';
import type Stripe from 'stripe';
import { OwnerMail } from '@backend/access/owner-mail';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { msg } from '@domain/messages/audience.generated';
import { invalid, Refusal } from '@domain/refusal';
import { ordersIn, type StoredOrder } from './order';

export interface StripeAccount {
  /** The id of its page. */
  _id: string;
  sealedKey: string;
  isTest: boolean;
  /** The owner who connected it. */
  connectedBy: string;
  webhook?: { id: string; sealedSecret: string };
  /** Why Stripe has refused a request since the latest checkout. */
  problem?: string;
}

/** Each only prompts a look at its order. */
const EVENTS: Stripe.WebhookEndpointCreateParams.EnabledEvent[] = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'charge.refunded',
];

/** The status of Stripe's answer, if it has refused a request for good. */
export function refusalStatus(error: unknown): number | undefined {
  const { statusCode = 0 } = error as { statusCode?: number };
  return statusCode >= 400 && statusCode < 500 && statusCode !== 409 && statusCode !== 429 ? statusCode : undefined;
}

/** Stripe's messages quote the key, in part. */
const stripeReason = (error: unknown) => (error as Error).message.replace(/\b[rs]k_\S+/g, '…').slice(0, 400);

export const stripeUnavailable = () => new Refusal('unavailable', 'stripe_unavailable', msg.stripeAway());

/** Each page's own Stripe account, by its restricted key. */
@Injectable()
export class StripeAccounts {
  readonly store: Collection<StripeAccount>;

  constructor(
    private readonly db: Db,
    private readonly owners: OwnerMail,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.store = storeIn(db, 'stripeAccounts');
  }

  async clientFor({ sealedKey }: Pick<StripeAccount, 'sealedKey'>): Promise<Stripe> {
    // Loaded late, as most sites never need it.
    const { default: Client } = await import('stripe');
    const { protocol, hostname: host, port } = new URL(this.settings.stripeUrl);
    const isSecure = protocol === 'https:';
    return new Client(await this.secrets.unseal<string>(sealedKey), {
      host,
      port: port || (isSecure ? 443 : 80),
      protocol: isSecure ? 'https' : 'http',
      timeout: 10_000,
      maxNetworkRetries: 1,
      telemetry: false,
    });
  }

  /** Tries the key on all that orders will read. Nothing is stored yet. */
  async check(key: string): Promise<Pick<StripeAccount, 'sealedKey' | 'isTest'>> {
    if (!this.settings.selling) throw new Refusal('conflict', 'selling_off', msg.sellingOff());
    if (!/^rk_(live|test)_\w{10,250}$/.test(key)) throw invalid('stripe_key_invalid', msg.stripeKeyNotRestricted());
    const account = { sealedKey: await this.secrets.seal(key), isTest: key.startsWith('rk_test_') };
    const { checkout, paymentIntents, charges } = await this.clientFor(account);
    const one = { limit: 1 };
    await Promise.all([checkout.sessions.list(one), paymentIntents.list(one), charges.list(one)]).catch(
      (error: unknown) => {
        throw refusalStatus(error)
          ? invalid('stripe_key_invalid', msg.stripeRefusedKey({ reason: stripeReason(error) }))
          : stripeUnavailable();
      },
    );
    return account;
  }

  /** Stripe refuses a webhook to a site that it cannot reach, or to a key without that permission. Orders are then polled. */
  async connect(account: StripeAccount): Promise<void> {
    const stripe = await this.clientFor(account);
    const url = `${this.settings.publicUrl}/api/stripe/${account._id}`;
    const made = await stripe.webhookEndpoints
      .create({ url, enabled_events: EVENTS, description: 'Linkfold' })
      .catch(() => undefined);
    const webhook = made?.secret ? { id: made.id, sealedSecret: await this.secrets.seal(made.secret) } : undefined;
    await this.dropWebhook(
      await this.store.findOneAndReplace({ _id: account._id }, { ...account, webhook }, { upsert: true }),
    );
  }

  async disconnect(_id: string): Promise<void> {
    await this.dropWebhook(await this.store.findOneAndDelete({ _id }));
  }

  /** For a page that is being erased: nobody may pay for what can no longer be handed over. */
  async closeShop(pageId: string): Promise<void> {
    const open = await ordersIn(this.db).find({ pageId, status: 'open' }).toArray();
    await pLimit(5).map(open, (order) => this.expire(order));
    await this.disconnect(pageId);
  }

  /** Stripe refuses if it has just been paid, and expires it by itself within the hour. */
  async expire({ sessionId = '', sealedKey }: StoredOrder): Promise<void> {
    const stripe = sealedKey ? await this.clientFor({ sealedKey }) : undefined;
    await stripe?.checkout.sessions.expire(sessionId).catch(() => undefined);
  }

  /** The owners are told of the first refusal in a row. */
  async noteRefusal(_id: string, error: unknown): Promise<void> {
    const problem = stripeReason(error);
    const before = await this.store.findOneAndUpdate({ _id }, { $set: { problem } });
    const screen = this.owners.linkTo(_id, 'payments');
    if (before && !before.problem) await this.owners.tell(_id, msg.stripeRefuses(), [problem, screen]);
  }

  /** Undefined unless Stripe has signed it, within the last five minutes. */
  async eventIn(pageId: string, body: Buffer, signature: string): Promise<Stripe.Event | undefined> {
    const account = await this.store.findOne({ _id: pageId });
    if (!account?.webhook) return undefined;
    const stripe = await this.clientFor(account);
    const secret = await this.secrets.unseal<string>(account.webhook.sealedSecret);
    return stripe.webhooks.constructEventAsync(body, signature, secret).catch(() => undefined);
  }

  /** Its key may have been revoked. Stripe then switches the endpoint off by itself. */
  private async dropWebhook(former: StripeAccount | null): Promise<void> {
    if (former?.webhook)
      await (await this.clientFor(former)).webhookEndpoints.del(former.webhook.id).catch(() => undefined);
  }
}

import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import pLimit from 'p-limit';
import type Stripe from 'stripe';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { DAY_MS } from '@domain/traffic/period';
import { Results } from '../results';
import { WebhookTriggers } from '../webhook-triggers';
import { ordersIn, stateInEvent, stateOf, type StoredOrder } from './order';
import { OrderMails } from './order-mails';
import { refusalStatus, type StripeAccount, StripeAccounts } from './stripe-accounts';

/** After this, only a webhook tells of a refund. */
const WATCHED_MS = 120 * DAY_MS;
/** An order moves only forward, whichever of two answers from Stripe arrives first. */
const STAGES = { open: 0, processing: 1, failed: 2, paid: 3, refunded: 4 };

/** Keeps orders in step with Stripe. A webhook, the buyer's return and a timetable each prompt a look-up. */
@Injectable()
export class Orders {
  private readonly orders: Collection<StoredOrder>;

  constructor(
    private readonly db: Db,
    private readonly accounts: StripeAccounts,
    private readonly reader: PageReader,
    private readonly results: Results,
    private readonly webhooks: WebhookTriggers,
    private readonly mails: OrderMails,
    jobs: Jobs,
  ) {
    this.orders = ordersIn(db);
    const due = () => ({ checkAt: { $lte: new Date() } });
    jobs.forDuePages(
      'check-orders',
      30_000,
      () => this.orders.distinct('pageId', due()),
      async (pageId) => {
        const orders = await this.orders.find({ pageId, ...due() }, { sort: { checkAt: 1 }, limit: 200 }).toArray();
        // One that fails has its next time already.
        await pLimit(5).map(orders, (order) => this.refresh(order).catch(() => undefined));
      },
    );
  }

  /** The account may also take payments that are none of ours. */
  async handleWebhook(pageId: string, event: Stripe.Event): Promise<void> {
    const { object } = event.data;
    const { client_reference_id: _id, payment_intent: paymentId } = object as {
      client_reference_id?: unknown;
      payment_intent?: unknown;
    };
    const which = typeof _id === 'string' ? { _id } : typeof paymentId === 'string' && { paymentId };
    const order = which && (await this.orders.findOne({ pageId, ...which }));
    if (!order) return;
    const isItsSession = object.object === 'checkout.session' && object.id === order.sessionId;
    if (await this.refresh(order, isItsSession ? object : undefined)) return;
    const state = stateInEvent(event, order);
    if (state) await inTransaction(this.db, (transaction) => this.apply(order._id, state, transaction));
  }

  /**
   * Says whether a key could still look it up. If none could, a webhook's `signed` session stands in.
   * Throws if Stripe gives no answer.
   */
  async refresh(order: StoredOrder, signed?: Stripe.Checkout.Session): Promise<boolean> {
    const { _id, pageId, sealedKey, createdAt } = order;
    await this.orders.updateOne({ _id }, nextCheck(order));
    const account = await this.accounts.store.findOne({ _id: pageId });
    const found = await this.lookUp(order, account);
    const session = found ?? signed;
    if (session?.status === 'expired' || (!session && Date.now() - createdAt.getTime() > WATCHED_MS))
      await this.orders.deleteOne({ _id, status: 'open' });
    else if (session?.status === 'open') {
      const isBlocked = (await this.reader.find(pageId))?.page.isBlocked;
      if (isBlocked || account?.sealedKey !== sealedKey) await this.accounts.expire(order);
    } else if (session) await inTransaction(this.db, (transaction) => this.apply(_id, stateOf(session), transaction));
    return found !== undefined;
  }

  /** Undefined if no key that is left can see it. The first may have been revoked for the page's present one. */
  private async lookUp(
    { pageId, sessionId = '', sealedKey }: StoredOrder,
    present: StripeAccount | null,
  ): Promise<Stripe.Checkout.Session | undefined> {
    for (const key of new Set([sealedKey, present?.sealedKey].flatMap((each) => each ?? []))) {
      try {
        const stripe = await this.accounts.clientFor({ sealedKey: key });
        return await stripe.checkout.sessions.retrieve(sessionId, { expand: ['payment_intent.latest_charge'] });
      } catch (error) {
        const status = refusalStatus(error);
        if (!status) throw error;
        if (status !== 404 && key === present?.sealedKey) await this.accounts.noteRefusal(pageId, error);
      }
    }
    return undefined;
  }

  private async apply(
    _id: string,
    state: Partial<StoredOrder> & Pick<StoredOrder, 'status' | 'refunded'>,
    session: ClientSession,
  ): Promise<void> {
    const before = await this.orders.findOne({ _id }, { session });
    if (!before || (STAGES[state.status] <= STAGES[before.status] && state.refunded <= before.refunded)) return;
    const order = { ...before, ...state };
    const { pageId, blockId: linkId, currency } = order;
    await this.orders.updateOne({ _id }, { $set: state }, { session });

    const counted = { pageId, visit: order.isTest ? undefined : before.visit };
    if (STAGES[order.status] >= STAGES.paid && STAGES[before.status] < STAGES.paid) {
      await this.results.record(
        { ...counted, key: _id },
        { result: 'sale', linkId, amount: order.amount, currency },
        session,
      );
      await this.webhooks.add(pageId, 'order.paid', { orderId: _id }, session);
      if (order.status === 'paid') await this.mails.ofPayment(order, session);
    }
    if (order.refunded > before.refunded) {
      const refund = { result: 'refund', linkId, amount: order.refunded - before.refunded, currency } as const;
      await this.results.record({ ...counted, key: `${_id} ${order.refunded}` }, refund, session);
      await this.webhooks.add(pageId, 'order.refunded', { orderId: _id }, session);
    }
    if (order.status === 'failed') await this.mails.ofFailure(order, session);
  }
}

/** The older an order is, the less often it is asked about. */
function nextCheck({ status, createdAt }: StoredOrder) {
  const age = Date.now() - createdAt.getTime();
  if (age > WATCHED_MS || status === 'refunded' || status === 'failed')
    return { $unset: { checkAt: true, sealedKey: true } } as const;
  const wait = status === 'paid' ? Math.max(age / 2, 60 * 60_000) : Math.min(Math.max(age / 4, 60_000), 60 * 60_000);
  return { $set: { checkAt: new Date(Date.now() + wait) } };
}

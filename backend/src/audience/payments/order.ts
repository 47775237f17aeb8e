import type { Db } from 'mongodb';
import type Stripe from 'stripe';
import { storeIn } from '@backend/platform/stores';
import type { Order, OrderStatus } from '@domain/api/orders';
import type { Visit } from '../results';

/** It has its own copy of what was bought, so that nothing done to the block takes that from the buyer. */
export interface StoredOrder extends Omit<Order, 'id' | 'status' | 'createdAt' | 'url'> {
  _id: string;
  pageId: string;
  /** `open` is a checkout that nobody has finished. */
  status: OrderStatus | 'open';
  fileId?: string;
  link?: string;
  /** The language of the page, in which its buyer is written to. */
  language: string;
  sessionId?: string;
  paymentId?: string;
  /** The key that began it, for as long as it is watched, as the page may have another by then. */
  sealedKey?: string;
  visit?: Visit;
  createdAt: Date;
  /** When to ask Stripe about it next. */
  checkAt?: Date;
}

export const ordersIn = (db: Db) => storeIn<StoredOrder>(db, 'orders');

/** How a buyer came is part of the page's traffic, and goes when that is erased or expires. */
export const forgetBuyersVisits = (db: Db, pageId: string, before: number) =>
  ordersIn(db).updateMany(
    { pageId, visit: { $exists: true }, createdAt: { $lte: new Date(before) } },
    { $unset: { visit: true } },
  );

export function toOrder(stored: StoredOrder, url: string): Order {
  const { _id: id, blockId, title, amount, refunded, currency, email, name, address, source, isTest } = stored;
  const [status, createdAt] = [stored.status as OrderStatus, stored.createdAt.toISOString()];
  return {
    id,
    status,
    blockId,
    title,
    amount,
    refunded,
    currency,
    email,
    name,
    address,
    source,
    isTest,
    createdAt,
    url,
  };
}

/** What Stripe says of an order now. In a webhook's session, the payment is only an id. */
export function stateOf(session: Stripe.Checkout.Session) {
  const { payment_intent: intent } = session;
  const payment = typeof intent === 'string' ? null : intent;
  const charge = payment?.latest_charge as Stripe.Charge | null | undefined;
  const amount = session.amount_total ?? 0;
  const refunded = charge ? refundedOf(amount, charge) : 0;
  const shipping = session.collected_information?.shipping_details;
  const { line1, line2, postal_code: code, city, state, country } = shipping?.address ?? {};
  return {
    status: statusOf(session, payment, refunded >= amount),
    amount,
    refunded,
    paymentId: typeof intent === 'string' ? intent : intent?.id,
    email: session.customer_details?.email ?? '',
    name: session.customer_details?.name ?? '',
    address: [shipping?.name, line1, line2, [code, city].filter(Boolean).join(' '), state, country]
      .filter(Boolean)
      .join('\n'),
  };
}

/** What a webhook says that its session does not, for when no key can ask Stripe. */
export function stateInEvent(event: Stripe.Event, { amount, sessionId }: StoredOrder) {
  if (event.type === 'checkout.session.async_payment_failed' && event.data.object.id === sessionId)
    return { status: 'failed', refunded: 0 } as const;
  if (event.type !== 'charge.refunded') return undefined;
  const refunded = refundedOf(amount, event.data.object);
  return { status: refunded >= amount ? 'refunded' : 'paid', refunded } as const;
}

/** By its share, as the buyer may have been charged in a currency of their own. */
const refundedOf = (amount: number, charge: Stripe.Charge) =>
  charge.amount_refunded ? Math.round((amount * charge.amount_refunded) / charge.amount) : 0;

function statusOf(
  session: Stripe.Checkout.Session,
  payment: Stripe.PaymentIntent | null,
  isRefunded: boolean,
): StoredOrder['status'] {
  if (session.payment_status === 'paid') return isRefunded ? 'refunded' : 'paid';
  if (session.status !== 'complete') return 'open';
  return payment?.status === 'requires_payment_method' || payment?.status === 'canceled' ? 'failed' : 'processing';
}

import type { Db } from 'mongodb';
import type Stripe from 'stripe';
import { storeIn } from '@backend/platform/stores';
import type { Order, OrderStatus } from '@domain/api/orders';
import type { Visit } from '../forms/results';

/** It has its own copy of what was bought, so that nothing done to the block takes that from the buyer. */
export interface StoredOrder extends Omit<Order, 'id' | 'status' | 'createdAt' | 'url'> {
  _id: string;
  pageId: string;
  /** `open` is a checkout that nobody has finished. */
  status: OrderStatus | 'open';
  fileId?: string;
  link?: string;
  /** The page's. */
  language: string;
  sessionId?: string;
  paymentId?: string;
  /** The key that began it, until it is settled, as the page may have another by then. */
  sealedKey?: string;
  visit?: Visit;
  createdAt: Date;
  /** When to ask Stripe about it next. */
  checkAt?: Date;
}

export const ordersIn = (db: Db) => storeIn<StoredOrder>(db, 'orders');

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

/** What Stripe says of an order now. The session has its payment and that one's charge expanded. */
export function stateOf(session: Stripe.Checkout.Session) {
  const payment = session.payment_intent as Stripe.PaymentIntent | null;
  const charge = payment?.latest_charge as Stripe.Charge | null | undefined;
  const amount = session.amount_total ?? 0;
  // By its share, as the buyer may have been charged in a currency of their own.
  const refunded = charge?.amount_refunded ? Math.round((amount * charge.amount_refunded) / charge.amount) : 0;
  const shipping = session.collected_information?.shipping_details;
  const { line1, line2, postal_code: code, city, state, country } = shipping?.address ?? {};
  return {
    status: statusOf(session, payment, refunded >= amount),
    amount,
    refunded,
    paymentId: payment?.id,
    email: session.customer_details?.email ?? '',
    name: session.customer_details?.name ?? '',
    address: [shipping?.name, line1, line2, [code, city].filter(Boolean).join(' '), state, country]
      .filter(Boolean)
      .join('\n'),
  };
}

function statusOf(
  session: Stripe.Checkout.Session,
  payment: Stripe.PaymentIntent | null,
  isRefunded: boolean,
): StoredOrder['status'] | 'expired' {
  if (session.payment_status === 'paid') return isRefunded ? 'refunded' : 'paid';
  if (session.status !== 'complete') return session.status === 'expired' ? 'expired' : 'open';
  return payment?.status === 'requires_payment_method' || payment?.status === 'canceled' ? 'failed' : 'processing';
}

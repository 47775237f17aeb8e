/** `processing` waits for a slow way to pay, such as a bank debit. `refunded` is in full. */
export type OrderStatus = 'processing' | 'paid' | 'refunded' | 'failed';

export interface Order {
  id: string;
  status: OrderStatus;
  blockId: string;
  /** The product's, when it was bought. */
  title: string;
  /** In the currency's smallest unit. */
  amount: number;
  refunded: number;
  currency: string;
  email: string;
  name: string;
  /** Where to send goods, on several lines. */
  address: string;
  source: string;
  /** It was paid in Stripe's test mode, and is in no report. */
  isTest: boolean;
  createdAt: string;
  /** The buyer's own link to what they bought. */
  url: string;
}

export interface OrderList {
  /** Newest first. */
  items: Order[];
  total: number;
}

export interface StripeState {
  isConnected: boolean;
  isTest: boolean;
  /** Without one, Linkfold asks Stripe from time to time. */
  hasWebhook: boolean;
  /** Whoever connected it is no longer an owner of the page. */
  isInherited: boolean;
  /** Why Stripe has refused a request since the latest checkout, in its own words. */
  problem: string | null;
}

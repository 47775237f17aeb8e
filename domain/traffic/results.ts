/** What a visit can lead to, beyond a click. */
export const RESULT_TYPES = ['signup', 'enquiry', 'sale', 'refund'] as const;
export type ResultType = (typeof RESULT_TYPES)[number];

export interface Result {
  result: ResultType;
  /** The id of its block. */
  linkId: string;
  /** Of a sale or a refund, in the currency's smallest unit. */
  amount?: number;
  currency?: string;
}

export interface ResultCounts {
  signups: number;
  enquiries: number;
  sales: number;
  /** Sales less refunds, by currency, in its smallest unit. */
  revenue: Record<string, number>;
}

export interface ResultRow extends ResultCounts {
  name: string;
}

/** Each goes by the time when it was confirmed or paid, and by how its visitor had come to the form. */
export interface Results extends ResultCounts {
  referrers: ResultRow[];
  campaigns: ResultRow[];
  blocks: (ResultRow & { blockId: string })[];
}

export const noResults = (): ResultCounts => ({ signups: 0, enquiries: 0, sales: 0, revenue: {} });

export function addResult(counts: ResultCounts, { result, amount = 0, currency }: Omit<Result, 'linkId'>): void {
  if (result !== 'refund') counts[({ signup: 'signups', enquiry: 'enquiries', sale: 'sales' } as const)[result]]++;
  if (currency) counts.revenue[currency] = (counts.revenue[currency] ?? 0) + (result === 'refund' ? -amount : amount);
}

import type { SiteBranding } from './community';

export const SIGNUP_MODES = ['open', 'invitation', 'closed'] as const;
export type SignupMode = (typeof SIGNUP_MODES)[number];

/** The operator's own, in Markdown. Empty where the built-in text applies. */
export interface SiteTexts {
  /** Markdown. Empty where the built-in text applies. */
  terms: string;
  privacy: string;
}

/** What anyone may know of this installation. */
export interface SiteInfo {
  signups: SignupMode;
  sendsWebhooks: boolean;
  sendsMail: boolean;
  /** Whether pages may sell through Stripe. */
  allowsSelling: boolean;
  looksUpLinks: boolean;
  /** Whether visitors' browsers are given an id to keep. */
  visitorId: 'stored' | 'daily';
  /** How long traffic is kept. Null is for good. */
  retentionDays: number | null;
  operatorName: string | null;
  operatorContact: string | null;
  branding: SiteBranding;
}

/** Sample creators are left out. */
export interface SiteTotals {
  /** Published ones. */
  pages: number;
  /** Visible links and social links on them. */
  links: number;
  clicks: number;
}

export interface SetupProblem {
  setting: 'PUBLIC_URL' | 'TRUST_PROXY';
  message: string;
}

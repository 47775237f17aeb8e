import type { SetupProblem, SignupMode, SiteInfo, SiteTexts, SiteTotals } from '../../../../domain/api/site';

export class SiteBody implements SiteInfo {
  signups!: SignupMode;
  sendsWebhooks!: boolean;
  sendsMail!: boolean;
  looksUpLinks!: boolean;
  visitorId!: 'stored' | 'daily';
  /** How long traffic is kept. Null is for good. */
  retentionDays!: number | null;
  operatorName!: string | null;
  operatorContact!: string | null;
}

export class SiteTotalsBody implements SiteTotals {
  /** Published pages. */
  pages!: number;
  /** Visible links and social links on them. */
  links!: number;
  clicks!: number;
}

export class SetupProblemBody implements SetupProblem {
  setting!: 'PUBLIC_URL' | 'TRUST_PROXY';
  message!: string;
}

export class SiteTextsBody implements SiteTexts {
  /** Markdown. Empty where the built-in text applies. */
  terms!: string;
  privacy!: string;
}

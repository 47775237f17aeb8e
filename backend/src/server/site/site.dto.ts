import type { SetupProblem, SiteInfo, SiteTotals } from '../../../../domain/api/site';

export class SiteBody implements SiteInfo {
  signups!: 'open' | 'closed';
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

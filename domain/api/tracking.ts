export const REPORT_TYPES = ['view', 'click', 'leave'] as const;

/** What a visitor's browser sends to `POST /api/track`. */
export interface TrackingReport {
  id: string;
  pageId: string;
  type: (typeof REPORT_TYPES)[number];
  anonId?: string;
  linkId?: string;
  referrer?: string;
  pageUrl?: string;
  screenResolution?: string;
  pageVersion?: number;
  viewId?: string;
  visibleMs?: number;
  variant?: string;
}

export const BEACON_TYPES = ['view', 'click', 'leave'] as const;

/** What a visitor's browser sends to `POST /api/track`. */
export interface Beacon {
  id: string;
  pageId: string;
  type: (typeof BEACON_TYPES)[number];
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

export const THRESHOLD_MEASURES = ['views', 'clicks'] as const;

export interface AlertThreshold {
  measure: (typeof THRESHOLD_MEASURES)[number];
  /** In one day. */
  count: number;
}

/** What a page's owners and webhooks are told of. */
export interface AlertSettings {
  surge: boolean;
  silence: boolean;
  threshold: AlertThreshold | null;
}

export const DEFAULT_ALERTS: AlertSettings = { surge: true, silence: true, threshold: null };

import type { RecordedEvent } from '../log/event-log';
import { payloadReader } from '../log/payload';
import type { Result } from './results';

export const UTM_FIELDS = ['source', 'medium', 'campaign', 'term', 'content'] as const;
export type Utm = Partial<Record<(typeof UTM_FIELDS)[number], string>>;

export const VARIANTS = ['a', 'b'] as const;
export type Variant = (typeof VARIANTS)[number];

/** Raw facts only. Classifying them is the projector's job, so that better rules can correct the past. */
export interface VisitFacts {
  /** The id that the browser gave the report. A resent report is stored again, and counted once. */
  trackerId: string;
  /** A keyed hash that differs from page to page. */
  visitor: string;
  /** `daily` visitors have no stored id, so their hash lasts one day. */
  visitorKind: 'stored' | 'daily';
  /** ISO 3166-1 alpha-2. */
  country?: string;
  userAgent: string;
  referrerHost?: string;
  utm?: Utm;
  screen?: string;
  pageVersion: number;
  /** The tracker id of the view that this belongs to. */
  viewId?: string;
  /** How long the page had been visible in that view. */
  visibleMs?: number;
  /** Which side of an A/B test was on screen. `pageVersion` says which test. */
  variant?: Variant;
}

export type TrafficEvent =
  | ({ type: 'PageViewed' } & VisitFacts)
  | ({ type: 'LinkClicked'; linkId: string } & VisitFacts)
  | ({ type: 'PageLeft' } & VisitFacts)
  | ({ type: 'ResultRecorded' } & Result & VisitFacts);

export const TRAFFIC_SCHEMA_VERSIONS: Record<TrafficEvent['type'], number> = {
  PageViewed: 1,
  LinkClicked: 1,
  PageLeft: 1,
  ResultRecorded: 1,
};

export const readTrafficEvent: (stored: RecordedEvent) => TrafficEvent = payloadReader(TRAFFIC_SCHEMA_VERSIONS);

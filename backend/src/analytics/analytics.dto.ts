import type { TrafficSummary } from '../../../domain/api/analytics';

export class AnalyticsBody implements TrafficSummary {
  totalViews!: number;
  totalClicks!: number;
  viewsToday!: number;
  clicksToday!: number;
  /** Today and the 6 days before, in the page's time zone. */
  viewsThisWeek!: number;
  clicksThisWeek!: number;
  /** Today and the 29 days before. */
  viewsThisMonth!: number;
  clicksThisMonth!: number;
}

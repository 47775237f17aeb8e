/** Days are calendar days in the page's time zone; a week is 7 of them and a month 30, today included. */
export interface TrafficSummary {
  totalViews: number;
  totalClicks: number;
  viewsToday: number;
  clicksToday: number;
  viewsThisWeek: number;
  clicksThisWeek: number;
  viewsThisMonth: number;
  clicksThisMonth: number;
}

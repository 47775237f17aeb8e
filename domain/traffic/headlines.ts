import type { Figures } from '../api/analytics';
import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';

export type Headline = ReturnType<typeof headline>;

const headline = (
  field: Exclude<keyof Figures, 'from' | 'to' | 'until' | 'series' | 'isCountedDaily'>,
  label: Message,
  explanation: Message,
  unit: 'count' | 'percent' | 'seconds' = 'count',
) => ({ field, label, explanation, unit });

export const HEADLINES = {
  views: headline('totalViews', msg.viewsLabel(), msg.viewsExplained()),
  visitors: headline('uniqueVisitors', msg.visitorsLabel(), msg.visitorsExplained()),
  duration: headline('averageTimeOnPage', msg.durationLabel(), msg.durationExplained(), 'seconds'),
  bounceRate: headline('bounceRate', msg.bounceRateLabel(), msg.bounceRateExplained(), 'percent'),
  clicks: headline('totalClicks', msg.clicksLabel(), msg.clicksExplained()),
  clickRate: headline('clickRate', msg.clickRateLabel(), msg.clickRateExplained(), 'percent'),
  visits: headline('uniqueSessions', msg.visitsLabel(), msg.visitsExplained()),
};

export const toTenths = (value: number) => Number(value.toFixed(1));

/** A headline's figure, with its unit. */
export function figureOf({ field, unit }: Headline, figures: Figures): Message {
  const value = figures[field];
  if (unit === 'count') return msg.count({ value });
  if (unit === 'percent') return msg.percent({ value: toTenths(value) });
  if (Math.round(value) < 60) return msg.seconds({ value: Math.round(value) });
  return value < 3597 ? msg.minutes({ value: toTenths(value / 60) }) : msg.hours({ value: toTenths(value / 3600) });
}

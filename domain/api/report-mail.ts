export const FREQUENCIES = ['off', 'weekly', 'monthly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export interface ReportMailView {
  frequency: Frequency;
  nextAt: string | null;
}

export const FREQUENCIES = ['off', 'weekly', 'monthly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export interface ReportMailView {
  frequency: Frequency;
  nextAt: string | null;
  /** Why the latest one did not go out, if the mail server refused it. */
  mailProblem?: string;
}

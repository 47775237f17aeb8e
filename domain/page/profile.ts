import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { parseText, withoutMarks } from '../text';
import type { PageFields } from './page-fields';
import type { VisitorId } from './visitor-id';

/** `manual` proposes an order, and `daily` also applies it. */
export const AUTO_SORT_MODES = ['off', 'manual', 'daily'] as const;
export type AutoSortMode = (typeof AUTO_SORT_MODES)[number];

export interface Profile extends PageFields {
  username: string;
  timeZone: string;
  analyticsEnabled: boolean;
  visitorId: VisitorId;
  autoSort: AutoSortMode;
  isInDirectory: boolean;
}

export const MAX_USERNAME_LENGTH = 30;

export function parseUsername(input: string): string {
  const name = withoutMarks(input);
  if (!/^\w*$/.test(name)) {
    throw invalid('username_invalid', msg.usernameInvalid());
  }
  return parseText(name, { label: msg.labelUsername(), code: 'username', max: MAX_USERNAME_LENGTH, required: true });
}

/** Usernames are shown as typed, but are unique and looked up without regard to case. */
export const usernameKey = (username: string) => username.toLowerCase();

export function isTimeZone(name: string): boolean {
  try {
    // Newer engines also take offsets such as +02:00, which know nothing of daylight saving.
    return /^[a-z]/i.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

export function parseTimeZone(input: string): string {
  const name = input.trim();
  if (!isTimeZone(name)) throw invalid('time_zone_invalid', msg.timeZoneInvalid());
  return name;
}

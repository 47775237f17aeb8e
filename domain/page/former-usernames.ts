import { usernameKey } from './profile';
import type { Page } from './state';

export const NAME_HELD_DAYS = 90;

/** Bounds the state, and keeps one page from hoarding names. */
const NAMES_KEPT = 20;

type Named = Pick<Page, 'username' | 'formerUsernames'>;

export function afterRename(
  { username, formerUsernames }: Named,
  next: string | undefined,
  time: string,
): Page['formerUsernames'] {
  if (next === undefined || usernameKey(next) === usernameKey(username)) return formerUsernames;
  const others = formerUsernames.filter(({ key }) => key !== usernameKey(next));
  return [...others, { key: usernameKey(username), until: time }].slice(-NAMES_KEPT);
}

/** Whether nobody else may take this name. */
export function holdsUsername({ username, formerUsernames }: Named, key: string, now: number): boolean {
  const isHeld = ({ until }: { until: string }) => now - Date.parse(until) < NAME_HELD_DAYS * 24 * 60 * 60_000;
  return key === usernameKey(username) || formerUsernames.some((former) => former.key === key && isHeld(former));
}

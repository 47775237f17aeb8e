import type { OtherWayIn } from '../api/auth';
import { intl } from '../messages/formats';
import { msg } from '../messages/mail.generated';

/** Like "Passkey, added on 2025-03-31". */
export function wayInName({ type, addedAt }: OtherWayIn) {
  const way = msg.wayIn({ type });
  return addedAt ? msg.wayInAdded({ way, date: intl.date(addedAt.slice(0, 10)) }) : way;
}

import type { Filter } from 'mongodb';
import type { SubscriberDocument } from '../subscribers/subscriber';
import type { StoredMailing } from './mailing';

/** Who gets a mailing. An address that was never confirmed, as from an import, takes the operator's trust. */
export function readersOf(
  { pageId, formId, isForRelease }: Pick<StoredMailing, 'pageId' | 'formId' | 'isForRelease'>,
  { isTrusted }: { isTrusted: boolean },
): Filter<SubscriberDocument> {
  return {
    pageId,
    status: isForRelease ? 'waiting' : 'subscribed',
    ...(formId !== null && { $or: [{ blockId: formId }, { otherBlockIds: formId }] }),
    ...(!isTrusted && { confirmedAt: { $ne: null } }),
  };
}

import type { PageView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { word } from '@domain/messages/message';
import { isEmpty, obstacleToPublishing } from '@domain/page/completion';
import { useEdit } from '../page/use-edit';
import { usePageClock } from '../page/use-schedule-clock';

const PUBLISHED = { title: 'Profile published!', description: 'Your profile is now live and visible to everyone.' };
const UNPUBLISHED = {
  title: 'Profile unpublished',
  description: 'Your profile is now private and hidden from public view.',
};
const FAILURE = { title: 'Failed to update status', fallback: 'Unable to change publish status. Please try again.' };

export function usePublishing(page: PageView) {
  const { perform } = useEdit();
  const now = usePageClock(page);
  return {
    obstacle: ifGiven(obstacleToPublishing(page, now), word),
    isEmpty: isEmpty(page, now),
    setPublished: (isPublished: boolean) =>
      void perform(
        { type: 'UpdatePage', changes: { isPublished } },
        { success: isPublished ? PUBLISHED : UNPUBLISHED, failure: FAILURE },
      ),
  };
}

import type { PageView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { isEmpty, obstacleToPublishing } from '@domain/page/completion';
import { say, t } from '@frontend/lib/language';
import { useEdit } from '../page/use-edit';
import { usePageClock } from '../page/use-schedule-clock';

const PUBLISHED = {
  title: t('Profile published!'),
  description: t('Your profile is now live and visible to everyone.'),
};
const UNPUBLISHED = {
  title: t('Profile unpublished'),
  description: t('Your profile is now private and hidden from public view.'),
};
const FAILURE = {
  title: t('Failed to update status'),
  fallback: t('Unable to change publish status. Please try again.'),
};

export function usePublishing(page: PageView) {
  const { perform } = useEdit();
  const now = usePageClock(page);
  const unpublished = page.hasShortLinks
    ? { ...UNPUBLISHED, description: t('Short links work while your page is published.') }
    : UNPUBLISHED;
  return {
    obstacle: ifGiven(obstacleToPublishing(page, now), say),
    isEmpty: isEmpty(page, now),
    setPublished: (isPublished: boolean) =>
      void perform(
        { type: 'UpdatePage', changes: { isPublished } },
        { success: isPublished ? PUBLISHED : unpublished, failure: FAILURE },
      ),
  };
}

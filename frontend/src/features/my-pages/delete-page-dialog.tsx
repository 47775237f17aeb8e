import type { PageSummary } from '@domain/api/my-pages';
import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { untilGone } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { loadUrl } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { YourPassword } from '../security/your-password';
import { PageName } from './page-name';
import { usePageUrls } from './use-my-pages';

export const REPORTS_STAY = t(
  "If a page was ever reported to this site's operator, that report keeps its copy for up to 180 days.",
);

export function DeletePageDialog({ page, onClose }: { page: PageSummary; onClose: () => void }) {
  const { pageId } = useSession();
  const { urlWithoutPage } = usePageUrls();
  const [deletePage] = endpoints.useAccountDeletePageMutation();
  const { id, username, memberCount } = page;

  const submission = useSubmit(async ({ password }: { password?: string }, isStillOpen) => {
    await untilGone(deletePage({ id, body: { password } }), 'page_not_found');
    const deleted = { title: t('Page deleted'), description: `@${username}` };
    if (id === pageId) return loadUrl(urlWithoutPage(id, SCREENS.pages), deleted);
    toast(deleted);
    if (isStillOpen()) onClose();
  }, t('The page could not be deleted. Please try again.'));

  return (
    <Dialog title={t('Delete this page?')} onClose={onClose}>
      <div className="stack" style={{ marginBlock: 16 }}>
        <PageName page={page} />
        <p>
          {t('Its links, history, statistics and pictures are erased for good.')}{' '}
          {page.state === 'blocked'
            ? t('As it is blocked, its username stays taken.')
            : t('Anyone can then take its username.')}{' '}
          {memberCount > 1 &&
            t('{count, number} {count, plural, one {other member} other {other members}} will lose it too.', {
              count: memberCount - 1,
            })}{' '}
          {t('Your account stays.')}
        </p>
        <p className="muted">{REPORTS_STAY}</p>
      </div>
      <Form name="delete-page" submission={submission} initialValues={{ password: '' }}>
        <YourPassword />
        <Submit label={t('Delete Page')} danger block />
      </Form>
    </Dialog>
  );
}

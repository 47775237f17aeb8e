import type { PageSummary } from '@domain/api/my-pages';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { untilGone } from '@frontend/lib/failure';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { useLeave } from '../auth/use-sign-out';
import { REPORTS_STAY } from '../my-pages/delete-page-dialog';
import styles from '../my-pages/my-pages.module.css';
import { PageName } from '../my-pages/page-name';
import { YourPassword } from '../security/your-password';

export function DeleteAccountForm() {
  const leave = useLeave();
  const { data: pages = [] } = endpoints.useMyPagesListQuery(undefined, FRESH);
  const [deleteAccount] = endpoints.useAccountDeleteMutation();
  const erased = pages.filter(({ isOnlyOwner }) => isOnlyOwner);
  const kept = pages.filter(({ isOnlyOwner }) => !isOnlyOwner);

  const submission = useSubmit(({ password }: { password?: string }) => {
    // The server refuses if these are no longer the pages that would go.
    const pageIds = erased.map(({ id }) => id);
    const request = () => untilGone(deleteAccount({ password, pageIds }), 'unauthenticated');
    return leave(request, { title: t('Account deleted') });
  }, t('Your account could not be deleted. Please try again.'));

  return (
    <Form name="delete" submission={submission} initialValues={{ password: '' }}>
      <div className="stack" style={{ marginBottom: 16 }}>
        <p>
          {t('Your account is erased for good. This cannot be undone.')}{' '}
          {erased.length > 0 &&
            `${t('A page that only you own goes with it, with its links, statistics and pictures, and anyone can take its username unless it is blocked.')} ${REPORTS_STAY}`}
        </p>
        <PageList
          title={t('Deleted with your account')}
          pages={erased}
          noteOf={({ memberCount }) =>
            memberCount > 1 &&
            t('{count, number} {count, plural, one {other member} other {other members}}', { count: memberCount - 1 })
          }
        />
        {erased.some(({ memberCount }) => memberCount > 1) && (
          <p>{t('To keep a page for its other members, first hand it over on its Team screen.')}</p>
        )}
        <PageList title={t('Kept by their other owners')} pages={kept} />
      </div>
      <YourPassword />
      <Submit label={kept.length > 0 ? t('Delete Account') : t('Delete Everything')} danger block />
    </Form>
  );
}

interface PageListProps {
  title: string;
  pages: PageSummary[];
  noteOf?: (page: PageSummary) => string | false;
}

function PageList({ title, pages, noteOf }: PageListProps) {
  if (pages.length === 0) return null;
  return (
    <div>
      <h3>
        {title} {pages.length > 1 && `(${formatNumber(pages.length)})`}
      </h3>
      <ul className={`plain-list ${styles.list}`} aria-label={title} tabIndex={0}>
        {pages.map((page) => (
          <li key={page.id}>
            <PageName page={page} note={noteOf?.(page)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

import { Button } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { rich, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Notice } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { NewPageButton } from './new-page';
import { useMyPages, usePageUrls } from './use-my-pages';

/** Stands in for a page's screen when the account has no page, or the one in this tab is not among its own. */
export function NoPage() {
  const { user, pageId } = useSession();
  const { pages, mayCreate } = useMyPages();
  const { urlOnPage } = usePageUrls();
  const [first] = pages;

  const actions = first ? (
    <>
      <Button type="primary" href={urlOnPage(first.id, SCREENS.dashboard)}>
        <span>{rich('Open {page}', { page: <bdi dir="ltr">@{first.username}</bdi> })}</span>
      </Button>
      {pages.length > 1 && <Button href={urlOnPage(first.id, SCREENS.pages)}>{t('All Pages')}</Button>}
    </>
  ) : (
    <>
      <NewPageButton type="primary" />
      <LinkButton to={SCREENS.profile}>{t('Account Settings')}</LinkButton>
    </>
  );

  if (pageId) {
    const description = t(
      'It has been deleted, or {accountName} is not on its team. One of its owners can invite you.',
      { accountName: user?.accountName ?? '' },
    );
    return <Notice title={t('This page is not available')} description={description} actions={actions} />;
  }
  if (first) return <Notice title={t('You have a page now')} actions={actions} />;
  const description = mayCreate
    ? t('Make one of your own, or open an invitation link to join a team.')
    : t('Ask the owner of a page for an invitation link, and open it to join their team.');
  return <Notice title={t('You have no page yet')} description={description} actions={actions} />;
}

import { Alert, Button } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { AuthCard } from '@frontend/features/auth/auth-card';
import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { PageName } from '@frontend/features/my-pages/page-name';
import { useMyPages, usePageUrls } from '@frontend/features/my-pages/use-my-pages';
import { reasonFor } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { loadUrl } from '@frontend/lib/page-address';
import { Notice, Waiting } from '@frontend/lib/ui/layout';
import { Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';

/** Where a page's owner answers a workspace's invitation to her page. */
export default function JoinWorkspace() {
  const token = useLinkToken();
  const { data, error } = endpoints.useJoiningCheckQuery({ token });
  const own = useMyPages().pages.filter(({ ownRole }) => ownRole === 'owner');
  const { urlOnPage } = usePageUrls();
  const [join] = endpoints.useJoiningJoinMutation();
  const joining = useSubmit(async (pageId: string) => {
    await join({ 'linkfold-page': pageId, body: { token } }).unwrap();
    loadUrl(urlOnPage(pageId, SCREENS.team), { title: t('The page joined the workspace') });
  }, t('Nothing was changed. Please try again.'));

  if (error) return <Notice title={t('The invitation could not be checked')} description={reasonFor(error)} />;
  if (!data?.workspace) return <Waiting text={t('Checking your invitation...')} />;
  return (
    <AuthCard title={t('Add your page to “{name}”?', { name: data.workspace.name })}>
      <p>
        {t(
          "The workspace's people get their roles on it: they may edit it, and see its statistics, subscribers and orders. Its owners also manage its domain and payments.",
        )}
      </p>
      <p>{t('The page stays yours. They cannot delete it or remove you, and you can take it out again under Team.')}</p>
      {joining.error && <Alert type="error" showIcon title={joining.error} />}
      {own.length === 0 && (
        <Alert type="info" showIcon title={t('Only an owner of a page can add it, and you own none.')} />
      )}
      <Rows label={t('Pages')}>
        {own.map((page) => (
          <li key={page.id}>
            <PageName page={page} />
            <Button
              type="primary"
              loading={joining.isSubmitting}
              aria-label={t('{verb} {name}', { verb: t('Add'), name: page.displayName })}
              onClick={() => joining.submit(page.id)}
            >
              {t('Add')}
            </Button>
          </li>
        ))}
      </Rows>
    </AuthCard>
  );
}

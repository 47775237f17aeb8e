import { Button, Skeleton } from 'antd';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/rule.generated';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { say, t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useDialog } from '@frontend/lib/use-dialog';
import { useCan } from '../my-pages/use-my-pages';
import { usePage } from '../page/use-page';
import { StartTestDialog, type Suggested } from './start-test-dialog';
import { TestResult } from './test-result';

export function AbTests() {
  const { page } = usePage();
  const canEdit = useCan('edit');
  const { data: tests, error, refetch } = endpoints.useAbTestsListQuery(undefined, FRESH);
  const keepsIds = endpoints.useSiteInfoQuery().data?.visitorId !== 'daily';
  const pageKeepsIds = page?.settings.visitorId !== 'daily';
  const dialog = useDialog<true>();
  const [place, navigate] = [useLocation(), useNavigate()];
  const suggested = (place.state as { test?: Suggested } | null)?.test;
  const close = () =>
    suggested
      ? void navigate(place.pathname + place.search, { replace: true, preventScrollReset: true })
      : dialog.close();
  const start = canEdit && keepsIds && pageKeepsIds && page && !page.test && (
    <Button type="primary" onClick={() => dialog.open(true)}>
      {t('Start a Test')}
    </Button>
  );
  const description = keepsIds
    ? t('Show half of your visitors another title, picture or position for one block, and see which gets more clicks.')
    : t("This site keeps nothing in visitors' browsers, so it cannot show each of them one variant.");

  return (
    <>
      {!page?.test && (
        <Panel
          title={t('Which Works Better?')}
          description={keepsIds && !pageKeepsIds ? say(msg.testNeedsStoredId()) : description}
        >
          {start && <div>{start}</div>}
          {canEdit && keepsIds && !pageKeepsIds && <Link to={SCREENS.profile}>{t('Profile Settings')}</Link>}
        </Panel>
      )}
      {error && <LoadError title={t('Failed to load your tests')} error={error} onRetry={refetch} />}
      {tests && page
        ? tests.map((test) => <TestResult key={test.id} page={page} test={test} />)
        : !error && <Skeleton active />}
      {(dialog.subject ?? suggested) && page && <StartTestDialog page={page} suggested={suggested} onClose={close} />}
    </>
  );
}

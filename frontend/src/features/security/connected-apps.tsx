import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { lastUsed } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Chip } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useMyPages } from '../my-pages/use-my-pages';
import { ACCESS_LABELS } from './access-labels';

export function ConnectedApps() {
  const { data: apps, isError, refetch } = endpoints.useAppsListQuery(undefined, FRESH);
  const [remove] = endpoints.useAppsRevokeMutation();
  const { pages } = useMyPages();
  if (isError) return <LoadError title={t('Failed to load your connected apps')} onRetry={refetch} />;
  if (!apps?.length) return null;
  return (
    <Rows>
      {apps.map((app) => (
        <Row
          key={app.id}
          title={app.appName}
          tag={<Chip tone={app.access === 'write' ? 'accent' : 'neutral'}>{ACCESS_LABELS[app.access]}</Chip>}
          note={
            <>
              <bdi dir="ltr">{app.returnsTo}</bdi> ·{' '}
              <bdi dir="ltr">@{pages.find(({ id }) => id === app.pageId)?.username}</bdi> · {lastUsed(app)}
            </>
          }
        >
          <ConfirmRemoval
            verb={t('Disconnect')}
            name={app.appName}
            consequence={t('It loses access at once.')}
            done={t('App disconnected')}
            onRemove={() => remove(app.id).unwrap()}
          />
        </Row>
      ))}
    </Rows>
  );
}

import { ACCESS_LABELS } from '@domain/api/keys';
import { lastUsed } from '@frontend/lib/format';
import { Chip } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useMyPages } from '../my-pages/use-my-pages';
import { RemoveButton } from './remove-button';
import { securityApi } from './security-api';

export function ConnectedApps() {
  const { data: apps, isError, refetch } = securityApi.useAppsQuery(undefined, { refetchOnMountOrArgChange: true });
  const { pages } = useMyPages();
  if (isError) return <LoadError title="Failed to load your connected apps" onRetry={refetch} />;
  if (!apps?.length) return null;
  return (
    <Rows>
      {apps.map((app) => (
        <Row
          key={app.id}
          title={app.appName}
          tag={<Chip tone={app.access === 'write' ? 'accent' : 'neutral'}>{ACCESS_LABELS[app.access]}</Chip>}
          note={`${app.returnsTo} · @${pages.find(({ id }) => id === app.pageId)?.username ?? ''} · ${lastUsed(app)}`}
        >
          <RemoveButton
            path={`apps/${app.id}`}
            verb="Disconnect"
            name={app.appName}
            consequence="It loses access at once."
            done="App disconnected"
          />
        </Row>
      ))}
    </Rows>
  );
}

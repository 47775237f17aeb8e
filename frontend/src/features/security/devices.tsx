import { Button } from 'antd';
import { formatDay } from '@frontend/lib/format';
import { toast } from '@frontend/lib/toast/toast';
import { Chip } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { useSignOut } from '../auth/use-sign-out';
import { RemoveButton } from './remove-button';
import { securityApi } from './security-api';

export function Devices() {
  const {
    data: devices = [],
    isError,
    refetch,
  } = securityApi.useDevicesQuery(undefined, { refetchOnMountOrArgChange: true });
  const signOut = useSignOut();
  const [logoutOthers] = securityApi.useLogoutOthersMutation();
  const others = useSubmit<void>(
    () =>
      logoutOthers()
        .unwrap()
        .then(() => toast({ title: 'Your other devices have been signed out' })),
    'They are still signed in. Please try again.',
    'Logout Failed',
  );
  return (
    <>
      {isError && <LoadError title="Failed to load your devices" onRetry={refetch} />}
      <Rows>
        {devices.map(({ id, name, isCurrent, lastActiveAt }) => (
          <Row
            key={id}
            title={name}
            tag={isCurrent && <Chip tone="good">This device</Chip>}
            note={!isCurrent && `Last active ${formatDay(lastActiveAt)}`}
          >
            {isCurrent ? (
              <Button onClick={() => void signOut('here')}>Sign Out Here</Button>
            ) : (
              <RemoveButton
                path={`sessions/${id}`}
                verb="Sign Out"
                name={name}
                consequence="It will have to sign in again."
                done="Device signed out"
              />
            )}
          </Row>
        ))}
      </Rows>
      <div className="row">
        {devices.length > 1 && (
          <Button loading={others.isSubmitting} onClick={() => others.submit()}>
            Sign Out Everywhere Else
          </Button>
        )}
        <Button onClick={() => void signOut('everywhere')}>Sign Out Everywhere</Button>
      </div>
    </>
  );
}

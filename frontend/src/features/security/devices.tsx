import { Button } from 'antd';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Chip } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { useSignOut } from '../auth/use-sign-out';

export function Devices() {
  const { data: devices = [], isError, refetch } = endpoints.useDevicesListQuery(undefined, FRESH);
  const signOut = useSignOut();
  const [logoutOthers] = endpoints.useDevicesEndOthersMutation();
  const [remove] = endpoints.useDevicesEndMutation();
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
              <ConfirmRemoval
                verb="Sign Out"
                name={name}
                consequence="It will have to sign in again."
                done="Device signed out"
                onRemove={() => remove(id).unwrap()}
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

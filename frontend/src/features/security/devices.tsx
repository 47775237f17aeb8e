import { Button } from 'antd';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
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
        .then(() => toast({ title: t('Your other devices have been signed out') })),
    t('They are still signed in. Please try again.'),
    t('Logout Failed'),
  );
  return (
    <>
      {isError && <LoadError title={t('Failed to load your devices')} onRetry={refetch} />}
      <Rows>
        {devices.map(({ id, name, isCurrent, lastActiveAt }) => (
          <Row
            key={id}
            title={name}
            tag={isCurrent && <Chip tone="good">{t('This device')}</Chip>}
            note={!isCurrent && t('Last active {day}', { day: formatDay(lastActiveAt) })}
          >
            {isCurrent ? (
              <Button onClick={() => void signOut('here')}>{t('Sign Out Here')}</Button>
            ) : (
              <ConfirmRemoval
                verb={t('Sign Out')}
                name={name}
                consequence={t('It will have to sign in again.')}
                done={t('Device signed out')}
                onRemove={() => remove(id).unwrap()}
              />
            )}
          </Row>
        ))}
      </Rows>
      <div className="row">
        {devices.length > 1 && <ActionButton label={t('Sign Out Everywhere Else')} action={others} />}
        <Button onClick={() => void signOut('everywhere')}>{t('Sign Out Everywhere')}</Button>
      </div>
    </>
  );
}

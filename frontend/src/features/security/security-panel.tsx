import { Skeleton } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Security } from '@domain/api/security';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useMethods } from '../auth/use-methods';
import { Authenticator, type SetUp } from './authenticator';
import { ConnectedApps } from './connected-apps';
import { Devices } from './devices';
import { Identities } from './identities';
import { Passkeys } from './passkeys';
import { Password } from './password';
import { RecoveryCodes, useRecoveryCodes } from './recovery-codes';

export interface SecurityProps {
  security: Security;
}

export function SecurityPanel() {
  const { data: security, isError, refetch } = endpoints.useIdentitiesSecurityQuery(undefined, FRESH);
  return (
    <Panel title={t('Security')} description={t('How you sign in, and where you are signed in.')}>
      {isError && <LoadError title={t('Failed to load your security settings')} onRetry={refetch} />}
      {security ? <Parts security={security} /> : !isError && <Skeleton active title={false} />}
    </Panel>
  );
}

const countOf = ({ length }: unknown[]) => (length > 0 ? formatNumber(length) : t('None'));

function Parts({ security }: SecurityProps) {
  const { hasPassword, passkeys, factors, identities } = security;
  const methods = useMethods();
  const apps = endpoints.useAppsListQuery().data ?? [];
  const [opened, setOpened] = useState<string>();
  const [setUp, onSetUp] = useState<SetUp>();
  const [codes, setCodes] = useRecoveryCodes();
  const part = (id: string, title: string, state: string | undefined, children: ReactNode) => (
    <Fold
      summary={
        <>
          {title} {state !== undefined && <span className="muted">· {state}</span>}
        </>
      }
      isOpen={opened === id}
      onToggle={(isOpen) => setOpened(isOpen ? id : undefined)}
    >
      {children}
    </Fold>
  );
  const mayLink = methods && (methods.phone || methods.solana || methods.providers.length > 0);
  return (
    <>
      {part('password', t('Password'), hasPassword ? t('Set') : t('None'), <Password security={security} />)}
      {part('passkeys', t('Passkeys'), countOf(passkeys), <Passkeys security={security} />)}
      {part(
        'authenticator',
        t('Authenticator app'),
        factors.length > 0 ? t('On') : t('Off'),
        <Authenticator security={security} setUp={setUp} onSetUp={onSetUp} />,
      )}
      {codes && <RecoveryCodes codes={codes} onDone={() => setCodes(undefined)} />}
      {(mayLink === true || identities.some(({ type }) => type !== 'email')) &&
        part('identities', t('Linked identities'), countOf(identities), <Identities security={security} />)}
      {part('devices', t('Devices'), undefined, <Devices />)}
      {apps.length > 0 && part('apps', t('Connected apps'), countOf(apps), <ConnectedApps />)}
    </>
  );
}

import { lazy, Suspense, useEffect, useState } from 'react';
import { remedies } from '@frontend/lib/api';

const CODE = 'reauthentication_required';
const ReauthenticateDialog = lazy(() => import('./reauthenticate-dialog'));

/** Opens the dialog, and says whether the user got through it. */
export const confirmIdentity = async () => (await remedies.get(CODE)?.()) !== undefined;

/** Asks whenever the server wants to know that it is still the owner. The refused request is then sent again. */
export function Reauthentication() {
  const [waiting, setWaiting] = useState<((fields?: object) => void)[]>([]);
  useEffect(() => {
    remedies.set(CODE, () => new Promise((resolve) => setWaiting((others) => [...others, resolve])));
    return () => void remedies.delete(CODE);
  }, []);

  function close(isConfirmed: boolean): void {
    for (const resolve of waiting) resolve(isConfirmed ? {} : undefined);
    setWaiting([]);
  }
  return <Suspense>{waiting.length > 0 && <ReauthenticateDialog onClose={close} />}</Suspense>;
}

import type { ComponentProps } from 'react';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { securityApi } from './security-api';

/** `path` is below /api/auth. */
export function RemoveButton({
  path,
  ...props
}: { path: string } & Omit<ComponentProps<typeof ConfirmRemoval>, 'onRemove'>) {
  const [remove] = securityApi.useRemoveMutation();
  return <ConfirmRemoval {...props} onRemove={() => remove(path).unwrap()} />;
}

import { nanoid } from '@reduxjs/toolkit';
import { useRef } from 'react';
import { isSame } from '@domain/changes';

/** Reuses an idempotency key while the same values are resubmitted after a failure, so nothing is created twice. */
export function useActionId() {
  const failed = useRef<{ values: object; actionId: string }>();
  return async <Values extends object, Result>(
    values: Values,
    send: (keyed: { body: Values; 'idempotency-key': string }) => Promise<Result>,
  ) => {
    const actionId = failed.current && isSame(failed.current.values, values) ? failed.current.actionId : nanoid();
    failed.current = { values, actionId };
    const result = await send({ body: values, 'idempotency-key': actionId });
    failed.current = undefined;
    return result;
  };
}

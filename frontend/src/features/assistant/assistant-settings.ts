import pLimit from 'p-limit';
import { DEFAULT_ASSISTANT, type AssistantChanges } from '@domain/assistant/settings';
import { isRecord } from '@domain/fields';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { assistantChanged, useAppDispatch, useSession } from '@frontend/lib/session';

const FAILURE = { title: t('Update Failed'), fallback: t('Failed to update settings') };

/** Changes go out one at a time, so that a retry cannot overtake a later one. */
const inOrder = pLimit(1);

export const useAssistantSettings = () => useSession().user?.assistant ?? DEFAULT_ASSISTANT;

/** Updates the settings optimistically, and rolls back on failure. */
export function useUpdateAssistant() {
  const dispatch = useAppDispatch();
  const before = useAssistantSettings();
  const [update] = endpoints.useAssistantUpdateMutation();

  return async function change(changes: AssistantChanges): Promise<boolean> {
    dispatch(assistantChanged(changes));
    const { error } = await inOrder(() => update(changes));
    if (!error) return true;
    // Roll back only these fields: others may have changed meanwhile.
    dispatch(assistantChanged(valuesIn(before, changes)));
    reportFailure(error, FAILURE, () => void change(changes));
    return false;
  };
}

function valuesIn<Settings extends object>(settings: Settings, names: object): Partial<Settings> {
  const entries = Object.entries(names).map(([name, inner]: [string, unknown]) => {
    const value = settings[name as keyof Settings];
    return [name, isRecord(inner) && isRecord(value) ? valuesIn(value, inner) : value];
  });
  return Object.fromEntries(entries) as Partial<Settings>;
}

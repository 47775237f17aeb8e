import {
  assistantWith,
  DEFAULT_ASSISTANT,
  type AssistantChanges,
  type AssistantSettings,
} from '../../../../domain/assistant/settings';
import { api, reasonFor } from '../../lib/api';
import { assistantChanged, useAppDispatch, useSession } from '../../lib/session';
import { toastFailure } from '../../lib/toast/toast';

const assistantApi = api.injectEndpoints({
  endpoints: (build) => ({
    updateAssistant: build.mutation<AssistantSettings, AssistantChanges>({
      query: (body) => ({ method: 'PATCH', url: 'assistant', body }),
    }),
  }),
});

export const useAssistantSettings = () => useSession().user?.assistant ?? DEFAULT_ASSISTANT;

/** Gives the function that changes them. It shows the change at once, and takes it back on failure. */
export function useUpdateAssistant() {
  const dispatch = useAppDispatch();
  const before = useAssistantSettings();
  const [update] = assistantApi.useUpdateAssistantMutation();

  return async (changes: AssistantChanges): Promise<boolean> => {
    dispatch(assistantChanged(assistantWith(changes, before)));
    const { error } = await update(changes);
    if (!error) return true;
    dispatch(assistantChanged(before));
    toastFailure('Update Failed', reasonFor(error) ?? 'Failed to update settings');
    return false;
  };
}

import { createContext, useContext, useEffect, useMemo, useReducer, useState, type ReactNode } from 'react';
import type { AssistantSettings } from '@domain/assistant/settings';
import { withoutStatistics, type UsageStats } from '@domain/assistant/usage';
import { reasonFor } from '@frontend/lib/api';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { runRequest, type AssistantRequest, type Operation } from './assistant-engine';
import { useAssistantSettings } from './assistant-settings';
import { storedMemory } from './stored-memory';

interface Assistant {
  settings: AssistantSettings;
  usage: UsageStats;
  /** The request under way. */
  pending?: Operation;
  error?: string;
  /** Gives undefined if the request failed, and `error` then says why. */
  ask: <Answer>(request: AssistantRequest<Answer>) => Promise<Answer | undefined>;
  resetStatistics: () => void;
}

const AssistantContext = createContext<Assistant | undefined>(undefined);

export function AssistantProvider({ children }: { children: ReactNode }) {
  const userId = useSession().user?.id;
  const settings = useAssistantSettings();
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const store = useMemo(() => storedMemory(userId ?? '', refresh), [userId]);
  const [status, setStatus] = useState<Pick<Assistant, 'pending' | 'error'>>({});

  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  async function ask<Answer>(request: AssistantRequest<Answer>): Promise<Answer | undefined> {
    setStatus({ pending: request.operation });
    try {
      const enabled = settings.enabled && userId !== undefined;
      const answer = await runRequest(request, { ...settings, enabled }, store);
      setStatus({});
      return answer;
    } catch (error) {
      setStatus({ error: reasonFor(error) ?? t('The request failed. Please try again.') });
      return undefined;
    }
  }

  function resetStatistics(): void {
    const memory = store.read();
    store.write({ ...memory, usage: withoutStatistics(memory.usage, Date.now()) });
  }

  const value = { ...status, settings, usage: store.read().usage, ask, resetStatistics };
  return <AssistantContext.Provider value={value}>{children}</AssistantContext.Provider>;
}

export function useAssistant(): Assistant {
  const assistant = useContext(AssistantContext);
  if (!assistant) throw new Error('useAssistant must be used within an AssistantProvider');
  return assistant;
}

import { createContext, useContext, useEffect, useMemo, useReducer, useState, type ReactNode } from 'react';
import type { AssistantSettings } from '../../../../domain/assistant/settings';
import { withoutStatistics, type UsageStats } from '../../../../domain/assistant/usage';
import { reasonFor } from '../../lib/api';
import { useSession } from '../../lib/session';
import { runRequest, type AssistantRequest, type Operation } from './assistant-engine';
import { useAssistantSettings } from './assistant-settings';
import { storedMemory } from './stored-memory';

interface Mcp {
  settings: AssistantSettings;
  usage: UsageStats;
  /** The request under way. */
  pending?: Operation;
  error?: string;
  /** Gives undefined if the request failed, and `error` then says why. */
  ask: <Answer>(request: AssistantRequest<Answer>) => Promise<Answer | undefined>;
  resetStatistics: () => void;
}

const McpContext = createContext<Mcp | undefined>(undefined);

export function MCPProvider({ children }: { children: ReactNode }) {
  const userId = useSession().user?.id;
  const settings = useAssistantSettings();
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const store = useMemo(() => storedMemory(userId ?? '', refresh), [userId]);
  const [status, setStatus] = useState<Pick<Mcp, 'pending' | 'error'>>({});

  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  async function ask<Answer>(request: AssistantRequest<Answer>): Promise<Answer | undefined> {
    setStatus({ pending: request.operation });
    try {
      const answer = await runRequest(
        request,
        { ...settings, enabled: settings.enabled && userId !== undefined },
        store,
      );
      setStatus({});
      return answer;
    } catch (error) {
      setStatus({ error: reasonFor(error) ?? 'The request failed. Please try again.' });
      return undefined;
    }
  }

  function resetStatistics(): void {
    const memory = store.read();
    store.write({ ...memory, usage: withoutStatistics(memory.usage, Date.now()) });
  }

  const value = {
    ...status,
    settings,
    usage: store.read().usage,
    ask,
    resetStatistics,
  };
  return <McpContext.Provider value={value}>{children}</McpContext.Provider>;
}

export function useMCP(): Mcp {
  const mcp = useContext(McpContext);
  if (!mcp) throw new Error('useMCP must be used within an MCPProvider');
  return mcp;
}

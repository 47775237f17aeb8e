import { newUsage, usageAt } from '@domain/assistant/usage';
import type { Memory, MemoryStore } from './assistant-engine';

export const emptyMemory = (): Memory => ({ usage: newUsage(Date.now()), answers: {} });

/** Read afresh each time, so that tabs share one quota. With storage blocked or full, it lasts as long as the tab. */
export function storedMemory(userId: string, onChange: () => void): MemoryStore {
  const key = `linkfold.assistant.${userId}`;
  let latest = emptyMemory();
  let isStored = true;
  return {
    read() {
      try {
        const stored = isStored && (JSON.parse(localStorage.getItem(key) ?? 'null') as Memory | null);
        return stored ? { usage: usageAt(stored.usage, Date.now()), answers: { ...stored.answers } } : latest;
      } catch {
        return latest;
      }
    },
    write(memory) {
      latest = memory;
      try {
        localStorage.setItem(key, JSON.stringify(memory));
      } catch {
        isStored = false;
      }
      onChange();
    },
  };
}

import type { Membership } from '@backend/access/memberships';
import type { RecordedEvent } from '@domain/log/event-log';
import { categoryOf, pageIdOf } from '@domain/log/streams';
import { msg } from '@domain/messages/site.generated';
import { usernameKey } from '@domain/page/profile';
import { readPageEvent } from '@domain/page/stored-events';
import { invalid } from '@domain/refusal';
import { readTrafficEvent } from '@domain/traffic/events';
import { type BackupFile, type Header, readBackup } from './backup-file';

export interface Contents {
  backupId: string;
  format: number;
  events: number;
  /** Those with both a history and an owner, and not erased. */
  pageIds: Set<string>;
  /** All but those whose only pages were made after the events had been read. */
  accountIds: Set<string>;
  /** The last page to take each name, whether it still has the name or only holds it. */
  usernames: Map<string, string>;
}

/** Reads the whole file, so that a bad one is refused before anything is written. */
export async function inspectBackup(file: BackupFile, signal?: AbortSignal): Promise<Contents> {
  const [pageIds, accountIds, usernames] = [new Set<string>(), new Set<string>(), new Map<string, string>()];
  const contents: Contents = { backupId: '', format: 0, events: 0, pageIds, accountIds, usernames };
  const memberships: Membership[] = [];
  const erased = new Set<string>();
  const takenAt = new Map<string, number>();

  const onHeader = ({ linkfoldBackup: backupId, format }: Header) => Object.assign(contents, { backupId, format });
  for await (const entry of readBackup(file, onHeader)) {
    signal?.throwIfAborted();
    if ('event' in entry) {
      const stored = entry.event as RecordedEvent;
      const nameKey = nameTakenBy(stored, file, ++contents.events);
      // By time, as an earlier restore kept the order of events only within each page.
      if (nameKey && Date.parse(stored.time) >= (takenAt.get(nameKey) ?? 0)) {
        takenAt.set(nameKey, Date.parse(stored.time));
        usernames.set(nameKey, pageIdOf(stored.stream));
      }
    } else if (entry.collection === 'accounts') accountIds.add(entry.document._id as string);
    else if (entry.collection === 'memberships') memberships.push(entry.document as Membership);
    else if (entry.collection === 'erasures') erased.add(entry.document._id as string);
  }

  const owned = new Set(memberships.filter(({ role }) => role === 'owner').map(({ pageId }) => pageId));
  for (const [key, pageId] of usernames) {
    if (owned.has(pageId) && !erased.has(pageId)) pageIds.add(pageId);
    else usernames.delete(key);
  }
  for (const { accountId } of memberships) accountIds.delete(accountId);
  for (const { accountId, pageId } of memberships) if (pageIds.has(pageId)) accountIds.add(accountId);
  return contents;
}

/** The key of the username that an event takes, if any. Refuses an event that this version cannot read. */
function nameTakenBy(stored: RecordedEvent, { path }: BackupFile, number: number): string | undefined {
  try {
    const event = categoryOf(stored.stream) === 'page' ? readPageEvent(stored) : readTrafficEvent(stored);
    const username =
      event.type === 'PageCreated' ? event.username : event.type === 'ProfileUpdated' && event.changes.username;
    return username ? usernameKey(username) : undefined;
  } catch (error) {
    throw invalid('backup_invalid', msg.backupEventUnreadable({ path, number, reason: (error as Error).message }));
  }
}

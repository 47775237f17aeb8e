import type { Binary, Document, GridFSFile } from 'mongodb';
import { eventsUpToHead } from '@backend/analytics/events/export-events';
import { accountsIn } from '@backend/identity/accounts';
import { keptForAWeek } from '@backend/integrations/webhooks/webhook';
import { announceDomains } from '@backend/pages/domain-book';
import { claimsIn } from '@backend/pages/username-claims';
import { identityIn } from '@backend/platform/data-format';
import { announceNewSecrets } from '@backend/platform/secrets';
import { announceBrand } from '@backend/platform/site-brand';
import { storeIn, type StoreName, STORES } from '@backend/platform/stores';
import { upgradeFromFormat2 } from '@backend/platform/upgrade-format-2';
import type { EventLine } from '@domain/log/event-line';
import { FIRST_LANE, type Lane, MAX_APPEND_BYTES, type NewEvent } from '@domain/log/event-log';
import { type Category, categoryOf, pageIdOf, pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import type { Stores, Watch } from '@projections/runner/projection';
import { inBatches } from '@projections/support/batches';
import { groupBy } from '@projections/support/group-by';
import { replaceAll } from '@projections/support/replace-all';
import { type BackupFile, readBackup } from './backup-file';
import type { Contents } from './inspect-backup';

const ENTRIES_AT_ONCE = 200;

interface RestoredPicture {
  _id: GridFSFile['_id'];
  missingBytes: number;
}

/** Every step can be repeated, so running it again with the same file finishes an interrupted restore. */
export async function restoreBackup(
  stores: Stores,
  file: BackupFile,
  { backupId, format, pageIds, accountIds, usernames }: Contents,
  watch: Watch,
): Promise<void> {
  const { db, log } = stores;
  if ((await identityIn(db).findOne())?.restoring !== backupId) await checkEmpty(stores);
  await identityIn(db).updateOne({}, { $set: { restoring: backupId } });

  const lanes = { page: log, traffic: await log.openLane(FIRST_LANE) };
  const versions = new Map<string, number>();
  const pictures = new Map<string, RestoredPicture>();
  const isKept = keeper({ page: pageIds, account: accountIds }, pictures);
  for await (const entries of inBatches(readBackup(file), ENTRIES_AT_ONCE)) {
    watch.signal?.throwIfAborted();
    const events = entries.flatMap((entry) => ('event' in entry ? [entry.event] : []));
    await appendAll(
      lanes,
      events.filter(({ stream }) => pageIds.has(pageIdOf(stream))),
      versions,
    );
    watch.onEvents?.(events.length);

    const kept = entries.flatMap((entry) =>
      'document' in entry && isKept(entry.collection, entry.document) ? [entry] : [],
    );
    for (const [name, ofStore] of groupBy(kept, ({ collection }) => collection)) {
      const documents = ofStore.map(({ document }) => withNothingToSend(name, document, versions) as { _id: string });
      await replaceAll(storeIn<{ _id: string }>(db, name), documents);
    }
  }

  // A picture that was freed while the backup ran is listed in it without all of its bytes.
  const partial = [...pictures.values()].filter(({ missingBytes }) => missingBytes > 0).map(({ _id }) => _id);
  await storeIn(db, 'pictures.files').updateMany({ _id: { $in: partial } }, { $set: { 'metadata.isFreed': true } });

  const claims = [...usernames].map(([_id, pageId]) => ({ _id, pageId, atVersion: 0 }));
  await replaceAll(claimsIn(db), claims);
  // A running server has backed up the empty site. The restored one starts a series of its own.
  await storeIn(db, 'backupRuns').deleteMany();
  await identityIn(db).updateOne(
    {},
    { $unset: { restoring: true }, $set: { restoredAt: new Date(), ...(format < 3 && { hasFormat2Data: true }) } },
  );
  await upgradeFromFormat2(stores);
  await announceNewSecrets(db);
  await announceDomains(db);
  await announceBrand(db);
}

/** What was on its way when the backup was made has probably gone out since. */
function withNothingToSend(collection: StoreName, document: Document, versions: Map<string, number>): Document {
  const { isNews, dueAt, isPending, ...sent } = document;
  if (collection === 'webhooks') return { ...document, version: versions.get(pageStream(String(document.pageId))) };
  // The events were read first, so a page may lack a change that is noted here as made.
  if (collection === 'placements') return { ...document, dueAt: new Date() };
  if (collection === 'reportMails' && dueAt < new Date()) return { ...document, skipsNext: true };
  // Nothing of an erased page is restored, so its erasure is finished.
  if (collection === 'subscribers' || collection === 'erasures') return sent;
  if (collection === 'webhookDeliveries' && document.state === 'pending')
    return { ...sent, state: 'failed', result: msg.notSentAfterRestore(), ...keptForAWeek() };
  return document;
}

async function checkEmpty(stores: Stores): Promise<void> {
  const refuse = (what: string) => new Refusal('conflict', 'not_empty', msg.installationNotEmpty({ what }));
  if (await accountsIn(stores.db).findOne()) throw refuse('accounts');
  for await (const events of eventsUpToHead(stores)) if (events.length > 0) throw refuse('events');
}

/** A document is restored only with all of its owners. */
function keeper(restored: Record<'account' | 'page', Set<string>>, pictures: Map<string, RestoredPicture>) {
  return (collection: StoreName, document: Document): boolean => {
    if (collection === 'pictures.chunks') {
      const picture = pictures.get(String(document.files_id));
      if (picture) picture.missingBytes -= (document.data as Binary).length();
      return picture !== undefined;
    }
    const hasOwners = Object.entries(STORES[collection].owners ?? {}).every(([owner, field]) => {
      const id = field.split('.').reduce<unknown>((parent, name) => (parent as Document)[name], document);
      // An upload that is kept as evidence has left its page, and an invitation to a workspace never had one.
      if (typeof id !== 'string') return true;
      // Every workspace is restored.
      if (owner === 'workspace' || id === document.workspaceId) return true;
      return restored[owner as keyof typeof restored].has(id);
    });
    if (hasOwners && collection === 'pictures.files') {
      const { _id, length } = document as GridFSFile;
      pictures.set(String(_id), { _id, missingBytes: length });
    }
    return hasOwners;
  };
}

/** At exact versions, and cut the same way each time, so that the log recognises a repeat. */
async function appendAll(
  lanes: Record<Category, Lane>,
  lines: EventLine[],
  versions: Map<string, number>,
): Promise<void> {
  const runs = new Map<string, { events: NewEvent[]; bytes: number }[]>();
  for (const { stream, version, ...event } of lines) {
    const ofStream = runs.get(stream) ?? [];
    const bytes = Buffer.byteLength(JSON.stringify(event)) + 2;
    const last = ofStream.at(-1);
    if (last && last.bytes + bytes <= MAX_APPEND_BYTES)
      Object.assign(last, { bytes: last.bytes + bytes }).events.push(event);
    else runs.set(stream, [...ofStream, { events: [event], bytes }]);
  }
  await Promise.all(
    [...runs].map(async ([stream, ofStream]) => {
      const lane = lanes[categoryOf(stream) as Category];
      for (const { events } of ofStream)
        versions.set(stream, (await lane.append(stream, events, versions.get(stream) ?? 0)).version);
    }),
  );
}

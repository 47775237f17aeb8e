import type { RecordedEvent } from '@domain/log/event-log';
import { pageIdOf } from '@domain/log/streams';
import { changedItems } from '@domain/page/changed-items';
import type { Generation } from '../runner/generation';
import type { Projector, Target } from '../runner/projector';
import { replaceAll } from '../support/replace-all';
import { yielding } from '../support/yielding';
import { type ChangeDocument, changeOf, changesIn, SNAPSHOT_EVERY, snapshotsIn, versionKey } from './history';
import { changedInDraft, labelsIn, labelsSetBy, type LinkLabel } from './link-labels';
import { advance, blankDocument, type PageDocument } from './page-document';
import { parseTexts } from './parse-texts';

export const pagesIn = (generation: Generation) => generation.collection<PageDocument>('pages');

export const pagesProjector: Projector = {
  name: 'pages',
  version: 18,
  category: 'page',
  collections: {
    pages: [
      { key: { usernameKey: 1 } },
      { key: { 'page.formerUsernames.key': 1 } },
      { key: { 'page.autoSort': 1 } },
      { key: { 'page.isInDirectory': 1 } },
      { key: { listedAs: 1 }, sparse: true },
      { key: { dueAt: 1 }, sparse: true },
    ],
    labels: [{ key: { pageId: 1, linkId: 1, version: 1 } }, { key: { hosts: 1 } }],
    changes: [{ key: { pageId: 1, version: 1 } }, { key: { pageId: 1, time: 1 } }],
    snapshots: [{ key: { pageId: 1, 'page.version': 1 } }],
  },

  async project(events, target) {
    const { generation, session } = target;
    const ids = [...new Set(events.map((event) => pageIdOf(event.stream)))];
    const stored = await pagesIn(generation)
      .find({ _id: { $in: ids } }, { session })
      .toArray();
    const before = new Map(stored.map((document) => [document._id, document]));
    const after = await recordHistory(before, events, target);
    await replaceAll(pagesIn(generation), [...after.values()], session);
    return [...after].map(([pageId, { publicVersion }]) => ({
      pageId,
      isPublic: publicVersion !== (before.get(pageId)?.publicVersion ?? 0),
    }));
  },

  async erase(pageId, generation, session) {
    await pagesIn(generation).deleteOne({ _id: pageId }, { session });
    await labelsIn(generation).deleteMany({ pageId }, { session });
    await changesIn(generation).deleteMany({ pageId }, { session });
    await snapshotsIn(generation).deleteMany({ pageId }, { session });
  },
};

/** Stores each event's line of history, labels and snapshot. Gives the pages as the events leave them. */
export async function recordHistory(
  known: ReadonlyMap<string, PageDocument>,
  events: RecordedEvent[],
  { generation, session }: Target,
): Promise<Map<string, PageDocument>> {
  const documents = new Map(known);
  const labels: LinkLabel[] = [];
  const changes: ChangeDocument[] = [];

  for await (const event of yielding(events)) {
    const _id = pageIdOf(event.stream);
    const before = documents.get(_id) ?? blankDocument(_id);
    const after = advance(before, event);
    // An import, a copy or a restore can bring a whole page of texts at once.
    if (changedItems(before.page, after.page).length + changedInDraft(before.page, after.page).length > 1)
      for (const { page } of [before, after]) await parseTexts(page);
    const key = { _id: versionKey(_id, event.version), pageId: _id };
    changes.push({ ...key, ...changeOf(event, before.page) });
    labels.push(...labelsSetBy(event, before.page, after.page));
    documents.set(_id, after);
    if (event.version % SNAPSHOT_EVERY === 0)
      await snapshotsIn(generation).insertOne({ ...key, page: after.page }, { session });
  }

  if (labels.length > 0) await labelsIn(generation).insertMany(labels, { session });
  if (changes.length > 0) await changesIn(generation).insertMany(changes, { session });
  return documents;
}

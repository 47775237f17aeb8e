import { pageIdOf } from '../../domain/log/streams';
import type { Generation } from '../runner/generation';
import type { Projector } from '../runner/projector';
import { replaceAll } from '../support/replace-all';
import {
  type ChangeDocument,
  changeOf,
  changesIn,
  type Snapshot,
  SNAPSHOT_EVERY,
  snapshotsIn,
  versionKey,
} from './history';
import { labelsIn, labelsSetBy, type LinkLabel } from './link-labels';
import { advance, blankDocument, type PageDocument } from './page-document';

export const pagesIn = (generation: Generation) => generation.collection<PageDocument>('pages');

export const pagesProjector: Projector = {
  name: 'pages',
  version: 9,
  category: 'page',
  collections: {
    pages: [
      { key: { usernameKey: 1 } },
      { key: { 'page.formerUsernames.key': 1 } },
      { key: { 'page.autoSort': 1 } },
      { key: { listedAs: 1 }, sparse: true },
      { key: { dueAt: 1 }, sparse: true },
    ],
    labels: [{ key: { pageId: 1, linkId: 1, version: 1 } }, { key: { hosts: 1 } }],
    changes: [{ key: { pageId: 1, version: 1 } }, { key: { pageId: 1, time: 1 } }],
    snapshots: [{ key: { pageId: 1 } }],
  },

  async project(events, { generation, session }) {
    const ids = [...new Set(events.map((event) => pageIdOf(event.stream)))];
    const stored = await pagesIn(generation)
      .find({ _id: { $in: ids } }, { session })
      .toArray();
    const documents = new Map(stored.map((document) => [document._id, document]));
    const labels: LinkLabel[] = [];
    const changes: ChangeDocument[] = [];
    const snapshots: Snapshot[] = [];
    const publiclyChanged = new Set<string>();

    for (const event of events) {
      const _id = pageIdOf(event.stream);
      const before = documents.get(_id) ?? blankDocument(_id);
      const after = advance(before, event);
      const key = { _id: versionKey(_id, event.version), pageId: _id };
      changes.push({ ...key, ...changeOf(event, before.page) });
      if (event.version % SNAPSHOT_EVERY === 0) snapshots.push({ ...key, page: after.page });
      labels.push(...labelsSetBy(event, before.page, after.page));
      if (after.publicVersion !== before.publicVersion) publiclyChanged.add(_id);
      documents.set(_id, after);
    }

    await replaceAll(pagesIn(generation), [...documents.values()], session);
    await replaceAll(labelsIn(generation), labels, session);
    await replaceAll(changesIn(generation), changes, session);
    await replaceAll(snapshotsIn(generation), snapshots, session);
    return ids.map((pageId) => ({ pageId, isPublic: publiclyChanged.has(pageId) }));
  },

  async erase(pageId, generation, session) {
    await pagesIn(generation).deleteOne({ _id: pageId }, { session });
    await labelsIn(generation).deleteMany({ pageId }, { session });
    await changesIn(generation).deleteMany({ pageId }, { session });
    await snapshotsIn(generation).deleteMany({ pageId }, { session });
  },
};

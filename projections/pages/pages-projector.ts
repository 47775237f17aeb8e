import { isSame } from '../../domain/changes';
import { describeChange } from '../../domain/history/describe-change';
import { pageIdOf } from '../../domain/log/streams';
import { undated } from '../../domain/page/decide-links';
import { readPageEvent, type Origin } from '../../domain/page/events';
import { evolve, noPage, type Page } from '../../domain/page/page';
import { platformOf } from '../../domain/page/platforms';
import { usernameKey } from '../../domain/page/profile';
import { publicView } from '../../domain/page/public-view';
import { stateAt } from '../../domain/page/schedule';
import type { Generation } from '../runner/generation';
import type { Projector } from '../runner/projector';
import { replaceAll } from '../runner/replace-all';
import { changesIn, SNAPSHOT_EVERY, snapshotsIn, versionKey, type ChangeDocument, type Snapshot } from './history';

export interface PageDocument {
  _id: string;
  usernameKey: string;
  /** The username, if search engines should find the page. */
  listedAs?: string;
  /** The last version that changed what visitors get. Edits to hidden links leave it alone. */
  publicVersion: number;
  page: Page;
}

export const pagesIn = (generation: Generation) => generation.collection<PageDocument>('pages');

/** Statistics still name a link after it has left the page. */
interface RemovedLink {
  _id: string;
  pageId: string;
  title: string;
  url: string;
}

export const removedLinksIn = (generation: Generation) => generation.collection<RemovedLink>('removedLinks');

export function labelsOf({ links, socialLinks }: Page): Map<string, Pick<RemovedLink, 'title' | 'url'>> {
  const social = socialLinks.items.map((link) => ({ ...link, title: platformOf(link.platform).label }));
  return new Map([...links.items, ...social].map(({ id, title, url }) => [id, { title, url }]));
}

function linksGone(pageId: string, before: Page, after: Page): RemovedLink[] {
  // Each removal retires an id, which spares every other event the comparison.
  if (before.retiredIds === after.retiredIds) return [];
  const remaining = labelsOf(after);
  return [...labelsOf(before)]
    .filter(([id]) => !remaining.has(id))
    .map(([id, label]) => ({ _id: `${pageId}/${id}`, pageId, ...label }));
}

/** Links that are yet to appear count too: one may do so while its edit is still being projected. */
function visitorsGet(page: Page, now: number) {
  const view = publicView(page, now);
  const timed = page.links.items.filter(
    ({ isActive, scheduling }) => isActive && scheduling && stateAt(scheduling, now) !== 'expired',
  );
  return view && [view, page.analyticsEnabled, timed.map(undated)];
}

export const pagesProjector: Projector = {
  name: 'pages',
  version: 5,
  category: 'page',
  collections: {
    pages: [
      { key: { usernameKey: 1 } },
      { key: { 'page.formerUsernames.key': 1 } },
      { key: { 'page.autoSort': 1 } },
      { key: { listedAs: 1 }, sparse: true },
    ],
    removedLinks: [{ key: { pageId: 1 } }],
    changes: [{ key: { pageId: 1, version: 1 } }, { key: { pageId: 1, time: 1 } }],
    snapshots: [{ key: { pageId: 1 } }],
  },

  async project(events, { generation, session }) {
    const ids = [...new Set(events.map((event) => pageIdOf(event.stream)))];
    const stored = await pagesIn(generation)
      .find({ _id: { $in: ids } }, { session })
      .toArray();
    const documents = new Map(stored.map((document) => [document._id, document]));
    const removed: RemovedLink[] = [];
    const changes: ChangeDocument[] = [];
    const snapshots: Snapshot[] = [];
    const publiclyChanged = new Set<string>();

    for (const event of events) {
      const _id = pageIdOf(event.stream);
      const before = documents.get(_id) ?? { page: noPage, publicVersion: 0 };
      const payload = readPageEvent(event);
      const page = evolve(before.page, payload, event.time);
      const { version, time, type, origin = 'app' } = event;
      const key = { _id: versionKey(_id, version), pageId: _id };
      const summary = describeChange(payload, before.page);
      changes.push({ ...key, version, time, origin: origin as Origin, type, summary });
      if (version % SNAPSHOT_EVERY === 0) snapshots.push({ ...key, page });
      removed.push(...linksGone(_id, before.page, page));
      const isPublic = !isSame(visitorsGet(before.page, Date.parse(time)), visitorsGet(page, Date.parse(time)));
      if (isPublic) publiclyChanged.add(_id);
      const publicVersion = isPublic ? page.version : before.publicVersion;
      const listedAs = page.isPublished && !page.isBlocked && !page.isSample ? page.username : undefined;
      documents.set(_id, { _id, usernameKey: usernameKey(page.username), listedAs, publicVersion, page });
    }

    await replaceAll(pagesIn(generation), [...documents.values()], session);
    await replaceAll(removedLinksIn(generation), removed, session);
    await replaceAll(changesIn(generation), changes, session);
    await replaceAll(snapshotsIn(generation), snapshots, session);
    return ids.map((pageId) => ({ pageId, isPublic: publiclyChanged.has(pageId) }));
  },

  async erase(pageId, generation, session) {
    await pagesIn(generation).deleteOne({ _id: pageId }, { session });
    await removedLinksIn(generation).deleteMany({ pageId }, { session });
    await changesIn(generation).deleteMany({ pageId }, { session });
    await snapshotsIn(generation).deleteMany({ pageId }, { session });
  },
};

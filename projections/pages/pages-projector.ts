import { isSame } from '../../domain/changes';
import { pageIdOf } from '../../domain/log/streams';
import { evolveStored, noPage, type Page } from '../../domain/page/page';
import { usernameKey } from '../../domain/page/profile';
import { publicView } from '../../domain/page/public-view';
import type { Generation } from '../runner/generation';
import type { Projector } from '../runner/projector';

export interface PageDocument {
  _id: string;
  usernameKey: string;
  /** The last version that changed what visitors get. Edits to hidden links leave it alone. */
  publicVersion: number;
  page: Page;
}

export const pagesIn = (generation: Generation) => generation.collection<PageDocument>('pages');

const visitorsGet = (page: Page) => page.isPublished && [publicView(page), page.analyticsEnabled];

export const pagesProjector: Projector = {
  name: 'pages',
  version: 1,
  category: 'page',
  collections: { pages: [{ key: { usernameKey: 1 } }] },

  async project(events, generation, session) {
    const ids = [...new Set(events.map((event) => pageIdOf(event.stream)))];
    const stored = await pagesIn(generation)
      .find({ _id: { $in: ids } }, { session })
      .toArray();
    const documents = new Map(stored.map((document) => [document._id, document]));
    const publiclyChanged = new Set<string>();

    for (const event of events) {
      const _id = pageIdOf(event.stream);
      const before = documents.get(_id) ?? { page: noPage, publicVersion: 0 };
      const page = evolveStored(before.page, event);
      const isPublic = !isSame(visitorsGet(before.page), visitorsGet(page));
      if (isPublic) publiclyChanged.add(_id);
      const publicVersion = isPublic ? page.version : before.publicVersion;
      documents.set(_id, { _id, usernameKey: usernameKey(page.username), publicVersion, page });
    }

    await pagesIn(generation).bulkWrite(
      [...documents].map(([_id, replacement]) => ({ replaceOne: { filter: { _id }, replacement, upsert: true } })),
      { session },
    );
    return ids.map((pageId) => ({ pageId, isPublic: publiclyChanged.has(pageId) }));
  },
};

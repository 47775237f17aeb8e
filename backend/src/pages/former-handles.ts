import type { Db } from 'mongodb';
import { storeIn } from '../platform/stores';

/** For a page that moved in under another username, as its old one was not a valid one here. `_id` is as it was spelt. */
export const formerHandlesIn = (db: Db) => storeIn<{ _id: string; pageId: string }>(db, 'formerHandles');

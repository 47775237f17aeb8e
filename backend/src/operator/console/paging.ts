import type { Collection, Document, Filter, FindOptions, WithId } from 'mongodb';
import { ADMIN_PAGE_SIZE, type Listing } from '@domain/api/admin';

/** One screenful of a console's list. */
export async function listing<Stored extends Document, Row>(
  collection: Collection<Stored>,
  filter: Filter<NoInfer<Stored>>,
  options: Pick<FindOptions, 'sort' | 'skip' | 'projection'>,
  rowOf: (stored: WithId<Stored>) => Row | Promise<Row>,
): Promise<Listing<Row>> {
  const found = await collection.find(filter, { ...options, limit: ADMIN_PAGE_SIZE }).toArray();
  return { items: await Promise.all(found.map(rowOf)), total: await collection.countDocuments(filter) };
}

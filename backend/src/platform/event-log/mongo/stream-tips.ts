import { LRUCache } from 'lru-cache';
import type { Collection } from 'mongodb';
import { LAST_OF_EACH_STREAM, type Commit } from './commit';

/** A stream's last version. */
export type Tip = number | 'erased';

/** The writer's memory of where streams end. It holds only while nobody else has written. */
export class StreamTips {
  private readonly cache = new LRUCache<string, Tip>({ max: 20_000 });

  constructor(private readonly commits: Collection<Commit>) {}

  async of(streams: string[]): Promise<Map<string, Tip>> {
    const tips = new Map(streams.map((stream) => [stream, this.cache.get(stream) ?? 0]));
    const unknown = [...tips.keys()].filter((stream) => !this.cache.has(stream));
    if (unknown.length === 0) return tips;

    const lastCommits = this.commits.aggregate<Pick<Commit, 'version' | 'events'> & { _id: string }>([
      { $match: { stream: { $in: unknown } } },
      ...LAST_OF_EACH_STREAM,
    ]);
    for await (const commit of lastCommits) tips.set(commit._id, tipAfter(commit));
    for (const stream of unknown) this.cache.set(stream, tips.get(stream));
    return tips;
  }

  advance(commit: Commit): void {
    this.cache.set(commit.stream, tipAfter(commit));
  }

  forget(): void {
    this.cache.clear();
  }
}

export function tipAfter({ version, events }: Pick<Commit, 'version' | 'events'>): Tip {
  return events.length === 0 ? 'erased' : version + events.length - 1;
}

import { Injectable } from '@nestjs/common';
import { type Membership, Memberships } from '@backend/access/memberships';
import { ReadModels, TEAMS } from '@backend/platform/read-models';
import type { ServerMessages } from '@domain/api/live';
import { pagesProjector } from '@projections/pages/pages-projector';
import type { PageChange } from '@projections/runner/projector';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { throttlePerKey } from './throttle';

const TRAFFIC_EVERY_MS = 1000;

type Changes = PageChange[] | 'everything';
type Send = (accountId: string, message: keyof ServerMessages, pageId: string) => void;

/** Decides which members hear of a change. They are looked up for each message, so one who was removed hears no more. */
@Injectable()
export class MemberMessages {
  /** How many sockets each account has open on this process. */
  private readonly listening = new Map<string, number>();

  constructor(
    private readonly readModels: ReadModels,
    private readonly memberships: Memberships,
  ) {}

  start(send: Send): void {
    const tell = async (message: keyof ServerMessages, changes: Changes) => {
      for (const { accountId, pageId } of await this.listenersTo(changes)) send(accountId, message, pageId);
    };
    const tellOfTraffic = throttlePerKey(
      TRAFFIC_EVERY_MS,
      (pageId) => void tell('traffic:changed', [{ pageId, isPublic: false }]),
    );

    this.readModels.onChange(pagesProjector, (changes) => void tell('page:changed', changes));
    this.readModels.onChange(trafficProjector, (changes) => {
      void this.listenersTo(changes).then((members) =>
        new Set(members.map(({ pageId }) => pageId)).forEach(tellOfTraffic),
      );
    });
    this.readModels.onChange(TEAMS, (changes) => {
      void tell('members:changed', changes);
      if (changes === 'everything') return;
      for (const { pageId, leftIds = [] } of changes) for (const id of leftIds) send(id, 'members:changed', pageId);
    });
  }

  /** Gives the function to call when that socket closes. */
  listen(accountId: string): () => void {
    const count = (step: number) => {
      const open = (this.listening.get(accountId) ?? 0) + step;
      if (open > 0) this.listening.set(accountId, open);
      else this.listening.delete(accountId);
    };
    count(1);
    return () => count(-1);
  }

  private async listenersTo(changes: Changes): Promise<Membership[]> {
    if (this.listening.size === 0) return [];
    const which =
      changes === 'everything'
        ? { accountId: { $in: [...this.listening.keys()] } }
        : { pageId: { $in: changes.map(({ pageId }) => pageId) } };
    // A failure means that the database is away, and everything is announced when it is back.
    const members = await this.memberships.list(which).catch(() => []);
    return members.filter(({ accountId }) => this.listening.has(accountId));
  }
}

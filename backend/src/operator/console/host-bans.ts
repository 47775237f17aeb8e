import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { bansAmong, bansIn } from '@backend/pages/banned-hosts';
import { decoderFor } from '@backend/platform/text/decoder';
import type { BanResult, Listing } from '@domain/api/admin';
import { hostIn, hostKey, parseHost } from '@domain/hosts/host';
import { hostsOnLine } from '@domain/hosts/host-list';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/site.generated';
import { invalid, Refusal } from '@domain/refusal';
import { escapePattern, shorten, tidy } from '@domain/text';
import { announceToAll } from '@projections/announcements/receipts';
import { pagesProjector } from '@projections/pages/pages-projector';
import { inBatches } from '@projections/support/batches';
import { replaceAll } from '@projections/support/replace-all';
import { audited, type Operator } from './audit';
import { listing } from './paging';

const LINES_AT_ONCE = 5000;
const MAX_LINE_LENGTH = 20_000;
const EXAMPLES = 3;

/** Keeps the list of hosts that no page may link to. */
@Injectable()
export class HostBans {
  constructor(private readonly db: Db) {}

  /** Newest first. */
  list(search: string, skip: number): Promise<Listing<string>> {
    const filter = search ? { _id: { $regex: escapePattern(hostKey(hostIn(search) ?? search.toLowerCase())) } } : {};
    return listing(bansIn(this.db), filter, { sort: { at: -1, _id: 1 }, skip }, ({ _id }) => _id);
  }

  async ban(by: Operator, list: Buffer): Promise<BanResult> {
    const { hosts, skipped } = await readList(list);
    if (!(await this.hasRoomFor(hosts)))
      throw new Refusal('conflict', 'too_many_bans', msg.tooManyBans({ max: LIMITS.bannedHosts }));

    const detail = hosts.length > EXAMPLES ? msg.hostCount({ count: hosts.length }) : hosts.join(', ');
    return audited(this.db, by, { action: 'host.ban', detail }, async () => {
      const at = new Date();
      let added = 0;
      for await (const batch of inBatches(hosts, LINES_AT_ONCE)) {
        const known = new Set((await bansAmong(this.db, batch)).map(({ _id }) => _id));
        const fresh = batch.filter((host) => !known.has(host)).map((_id) => ({ _id, at }));
        await replaceAll(bansIn(this.db), fresh);
        added += fresh.length;
      }
      await this.spread();
      return {
        added,
        known: hosts.length - added,
        skipped: skipped.length,
        examples: skipped.slice(0, EXAMPLES).map((line) => shorten(tidy(line), 60)),
      };
    });
  }

  lift(by: Operator, typed: string): Promise<void> {
    const _id = hostKey(parseHost(typed));
    return audited(this.db, by, { action: 'host.unban', detail: _id }, async () => {
      if ((await bansIn(this.db).deleteOne({ _id })).deletedCount === 0)
        throw new Refusal('missing', 'ban_not_found', msg.banNotFound({ host: _id }));
      await this.spread();
    });
  }

  private async hasRoomFor(hosts: string[]): Promise<boolean> {
    if ((await bansIn(this.db).estimatedDocumentCount()) + hosts.length <= LIMITS.bannedHosts) return true;
    let count = await bansIn(this.db).countDocuments();
    for await (const batch of inBatches(hosts, LINES_AT_ONCE))
      count += batch.length - (await bansAmong(this.db, batch)).length;
    return count <= LIMITS.bannedHosts;
  }

  /** Any cached page may have such a link. */
  private spread(): Promise<void> {
    return announceToAll(this.db, { projector: pagesProjector.name, changes: 'everything' });
  }
}

async function readList(bytes: Buffer): Promise<{ hosts: string[]; skipped: string[] }> {
  const text = decoderFor(bytes).decode(bytes);
  if (text.includes('\0')) throw invalid('file_invalid', msg.notATextFile());
  const [hosts, skipped] = [new Set<string>(), [] as string[]];
  for await (const lines of inBatches(text.split(/[\r\n]+/), LINES_AT_ONCE)) {
    for (const line of lines) {
      if (line.length > MAX_LINE_LENGTH) throw invalid('file_invalid', msg.hostLineTooLong({ max: MAX_LINE_LENGTH }));
      const found = hostsOnLine(line);
      if (!found) skipped.push(line);
      for (const host of found ?? []) hosts.add(host);
    }
    // Pages are served meanwhile.
    await setImmediate();
  }
  if (hosts.size === 0) throw invalid('hosts_required', msg.hostsRequired());
  return { hosts: [...hosts], skipped };
}

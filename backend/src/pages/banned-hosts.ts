import { Db } from 'mongodb';
import { hostsOf } from '@domain/hosts/host';
import { linksInText } from '@domain/markdown/markdown';
import { msg } from '@domain/messages/page.generated';
import type { Page } from '@domain/page/state';
import { invalid } from '@domain/refusal';
import { linkedHosts } from '@projections/pages/linked-hosts';
import { storeIn } from '../platform/stores';

export interface Ban {
  /** A `hostKey`. It covers every name below it. */
  _id: string;
  at: Date;
}

export const bansIn = (db: Db) => storeIn<Ban>(db, 'bannedHosts');

export async function bansAmong(db: Db, hosts: Iterable<string>): Promise<Ban[]> {
  const $in = [...hosts];
  return $in.length === 0 ? [] : bansIn(db).find({ _id: { $in } }).toArray();
}

export const bansOn = (db: Db, page: Page) => bansAmong(db, linkedHosts(page));

export async function banInText(db: Db, text: string): Promise<Ban | undefined> {
  const hosts = linksInText(text).flatMap(({ url }) => hostsOf(url));
  return (await bansAmong(db, hosts))[0];
}

export const bannedHostsIn = (bans: Ban[]) => bans.map(({ _id }) => _id);

export const bannedHostsOn = async (db: Db, page: Page) => bannedHostsIn(await bansOn(db, page));

/** A link from before its ban may stay, hidden, so that the rest of its page can still be edited. */
export async function refuseNewlyBanned(db: Db, before: Page, after: Page): Promise<void> {
  const known = linkedHosts(before);
  const [ban] = await bansAmong(
    db,
    [...linkedHosts(after)].filter((host) => !known.has(host)),
  );
  if (ban) throw invalid('host_banned', msg.hostBanned({ host: ban._id }));
}

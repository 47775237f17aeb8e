import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { PublishedPages } from '@backend/pages/published-pages';
import { Throttled } from '@backend/platform/http/errors';
import { Mailer } from '@backend/platform/mail/mailer';
import { Secrets } from '@backend/platform/secrets';
import { IMPORT_SOURCE, type ListImportOutcome } from '@domain/api/subscribers';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/audience.generated';
import { Refusal } from '@domain/refusal';
import { inBatches } from '@projections/support/batches';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { MailAllowance, notPublished } from '../mailings/mail-allowance';
import { ConfirmationMail } from './confirmation-mail';
import type { ListEntry } from './read-list-file';
import {
  type Consent,
  recordOf,
  type SubscriberDocument,
  subscriberIdOf,
  subscribersIn,
  suppressionsIn,
} from './subscriber';
import { Subscribers } from './subscribers';

type ById = Map<string, Consent>;

interface Person {
  entry: Consent;
  lines: number;
  /** By any of those lines. */
  hasLeft: boolean;
}

/** Brings in a list that a creator already has. Doing that twice adds nobody twice. */
@Injectable()
export class ListImport {
  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
    private readonly mailer: Mailer,
    private readonly pages: PublishedPages,
    private readonly allowance: MailAllowance,
    private readonly subscribers: Subscribers,
    private readonly confirmation: ConfirmationMail,
  ) {}

  /** Unless it `applies`, it only counts. */
  async run(
    pageId: string,
    entries: ListEntry[],
    { consent, applies }: { consent: string; applies: boolean },
  ): Promise<ListImportOutcome> {
    const mustAsk = this.mailer.isOn && !(await this.allowance.of(pageId)).isTrusted;
    const { fresh, leavers, left } = await this.sort(await this.peopleIn(pageId, entries, consent), mustAsk);
    if ((await subscribersIn(this.db).countDocuments({ pageId })) + fresh.size > LIMITS.subscribers)
      throw new Refusal('conflict', 'list_full', msg.listWouldOverflow({ max: LIMITS.subscribers }));
    if (mustAsk) await this.ask(pageId, fresh, applies);
    else if (applies) await this.add(fresh);
    if (applies) await this.keepOut(pageId, leavers);

    const invalidLines = entries.filter(({ email }) => !email).map(({ line }) => line);
    return {
      added: mustAsk ? 0 : fresh.size,
      asked: mustAsk ? fresh.size : 0,
      known: entries.length - invalidLines.length - left - fresh.size,
      left,
      invalid: invalidLines.length,
      invalidLines: invalidLines.slice(0, 20),
    };
  }

  /** One for each address, however many lines name it. */
  private async peopleIn(pageId: string, entries: ListEntry[], consent: string): Promise<Map<string, Person>> {
    const people = new Map<string, Person>();
    for await (const batch of inBatches(entries)) {
      for (const { email, name, hasLeft } of batch) {
        if (!email) continue;
        const entry = { pageId, blockId: '', email, name, consent, source: IMPORT_SOURCE };
        const id = subscriberIdOf(this.secrets, entry);
        const known = people.get(id) ?? { entry, lines: 0, hasLeft: false };
        people.set(id, { entry: known.entry, lines: known.lines + 1, hasLeft: known.hasLeft || hasLeft });
      }
    }
    return people;
  }

  /** `left` counts lines. */
  private async sort(people: Map<string, Person>, mustAsk: boolean) {
    const sorted = { fresh: new Map() as ById, leavers: new Set<string>(), left: 0 };
    for await (const batch of inBatches(people)) {
      const _id = { $in: batch.map(([id]) => id) };
      const stored = await subscribersIn(this.db)
        .find({ _id }, { projection: { status: 1, blockId: 1, confirmedAt: 1 } })
        .toArray();
      const records = new Map(stored.map((each) => [each._id, each]));
      const suppressed = new Set(await suppressionsIn(this.db).distinct('_id', { _id }));
      for (const [id, { entry, lines, hasLeft }] of batch) {
        const { status, blockId, confirmedAt } = records.get(id) ?? {};
        // What someone did here counts for more than any file, so they stay as they are. Only a sign-up that might
        // expire unconfirmed is taken onto the list.
        const choseHere = (status === 'subscribed' || status === 'pending') && Boolean(blockId || confirmedAt);
        const takesSignup = status === 'pending' && !mustAsk;
        if (choseHere && (hasLeft || !takesSignup)) continue;
        if (hasLeft) sorted.leavers.add(id);
        if (hasLeft || status === 'unsubscribed' || suppressed.has(id)) sorted.left += lines;
        else if (!status || takesSignup) sorted.fresh.set(id, entry);
      }
    }
    return sorted;
  }

  private async add(fresh: ById): Promise<void> {
    const status = 'subscribed' as const;
    for await (const batch of inBatches(fresh)) {
      const pending = { _id: { $in: batch.map(([id]) => id) }, status: 'pending' as const };
      const signups = await subscribersIn(this.db)
        .find({ ...pending, blockId: { $ne: '' } })
        .toArray();
      const open = new Map(signups.map((signup) => [signup._id, stillToConfirm(signup)]));
      const records = batch.map(([_id, entry]) => ({ _id, ...recordOf(entry, new Date()), status, ...open.get(_id) }));
      await subscribersIn(this.db).deleteMany(pending);
      await subscribersIn(this.db).insertMany(records, { ordered: false }).catch(unlessDuplicate);
    }
  }

  private async ask(pageId: string, fresh: ById, applies: boolean): Promise<void> {
    const [page, { left }] = await Promise.all([this.pages.byId(pageId), this.allowance.of(pageId)]);
    if (!page) throw notPublished();
    const tooMany = new Refusal('conflict', 'daily_limit', msg.importPastLimit({ count: fresh.size, left }));
    if (fresh.size > left) throw tooMany;
    if (!applies) return;
    if (!(await this.allowance.take(pageId, fresh.size))) throw tooMany;
    for (const entry of fresh.values()) {
      const signup = await this.subscribers.request(entry);
      if (!signup) continue;
      await this.confirmation.queue(entry, signup, page).catch(async (error: unknown) => {
        // So that another import can ask again.
        await this.subscribers.withdraw(signup.id);
        if (!(error instanceof Throttled)) throw error;
      });
    }
  }

  private async keepOut(pageId: string, ids: Set<string>): Promise<void> {
    for await (const batch of inBatches(ids)) {
      const suppressions = batch.map((_id) => ({ _id, pageId }));
      await suppressionsIn(this.db).insertMany(suppressions, { ordered: false }).catch(unlessDuplicate);
      const stillOn = { _id: { $in: batch }, status: { $ne: 'unsubscribed' as const } };
      for (const _id of await subscribersIn(this.db).distinct('_id', stillOn))
        await this.subscribers.unsubscribe({ _id, pageId });
    }
  }
}

/** What keeps the link in a sign-up's mail working, with its welcome and its file, once the address is on the list. */
function stillToConfirm(signup: SubscriberDocument) {
  const { _id, status, searchKey, confirmedAt, expiresAt, nonce, forms, ...rejoining } = signup;
  return { nonce, forms, rejoining };
}

import { Injectable } from '@nestjs/common';
import { type Collection, Db, type Filter } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { type Account, accountName, Accounts, accountsIn } from '@backend/identity/accounts';
import { Factors } from '@backend/identity/factors/factors';
import { DomainBook, domainsIn } from '@backend/pages/domain-book';
import { stateOf } from '@backend/pages/get-my-pages';
import { PageReader } from '@backend/pages/page-reader';
import { emailKey } from '@domain/accounts/email';
import type { AccountRow, AuditRow, Listing, PageRow } from '@domain/api/admin';
import { ifGiven } from '@domain/changes';
import { hostIn, hostKey } from '@domain/hosts/host';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { pageUrl } from '@domain/page/page-path';
import { isPhoneNumber } from '@domain/page/phone';
import { usernameKey } from '@domain/page/profile';
import { escapePattern } from '@domain/text';
import { pagesIn, pagesProjector } from '@projections/pages/pages-projector';
import { servingGeneration } from '@projections/runner/checkpoint';
import { auditIn } from './audit';
import { listing } from './paging';

/** Finds accounts and pages for the console. */
@Injectable()
export class Directory {
  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly domains: DomainBook,
    private readonly factors: Factors,
    private readonly memberships: Memberships,
    private readonly reader: PageReader,
  ) {}

  /** By address, number or id, or by one of their pages. Newest first. */
  async findAccounts(search: string, skip: number): Promise<Listing<AccountRow>> {
    const pageIds = search ? await this.pageIdsMatching(search) : [];
    const members = (await this.memberships.list({ pageId: { $in: pageIds } })).map(({ accountId }) => accountId);
    const filter = search ? { $or: [...accountsMatching(search), { _id: { $in: members } }] } : {};
    return listing(accountsIn(this.db), filter, { sort: { createdAt: -1 }, skip }, (each) => this.accountRow(each));
  }

  /** By name, public address, domain or id, or by one of their members. Newest first. */
  async findPages(search: string, skip: number): Promise<Listing<PageRow>> {
    const accountIds = search ? await idsIn(accountsIn(this.db), accountsMatching(search)) : [];
    const theirs = (await this.memberships.list({ accountId: { $in: accountIds } })).map(({ pageId }) => pageId);
    const filter = search ? { _id: { $in: [...(await this.pageIdsMatching(search)), ...theirs] } } : {};
    const pages = pagesIn(await servingGeneration(this.db, pagesProjector));
    const options = { sort: { 'page.createdAt': -1 }, projection: { _id: 1 }, skip } as const;
    return listing(pages, filter, options, ({ _id }) => this.pageRow(_id));
  }

  async pageRow(id: string): Promise<PageRow> {
    const [page, team] = await Promise.all([this.reader.current(id), this.memberships.list({ pageId: id })]);
    const names = await this.namesOf(team.map(({ accountId }) => accountId));
    const { username, displayName, blockReason, isVerified, isTrusted, createdAt } = page;
    return {
      id,
      username,
      displayName,
      url: pageUrl(username, this.domains.addressOf(id)),
      state: stateOf(page),
      blockReason,
      isVerified,
      isTrusted,
      domain: this.domains.of(id)?.host ?? null,
      createdAt,
      members: team.map(({ accountId, role }) => ({ id: accountId, name: names.get(accountId) ?? accountId, role })),
    };
  }

  /** Newest first. */
  audit(skip: number, language: string): Promise<Listing<AuditRow>> {
    const account = async (id: string) =>
      word((await this.namesOf([id])).get(id) ?? msg.deletedAccount({ id }), language);
    const page = async (id: string) =>
      word(
        ifGiven((await this.reader.find(id))?.page.username, (name) => `@${name}`) ?? msg.deletedPage({ id }),
        language,
      );
    return listing(auditIn(this.db), {}, { sort: { at: -1 }, skip }, async ({ pageId, accountId, ...entry }) => ({
      id: entry._id,
      at: entry.at.toISOString(),
      operator: (await ifGiven(entry.operatorId, account)) ?? null,
      action: entry.action,
      subject: [await ifGiven(pageId, page), await ifGiven(accountId, account)].filter(Boolean).join(', ') || null,
      detail: entry.detail === undefined ? null : word(entry.detail, language),
    }));
  }

  private async namesOf(accountIds: string[]): Promise<Map<string, string>> {
    return new Map([...(await this.accounts.byIds(accountIds))].map(([id, account]) => [id, accountName(account)]));
  }

  private async accountRow(account: Account): Promise<AccountRow> {
    const { _id: id, createdAt, isUnconfirmed, isOperator = false, isBlocked, blockReason = '' } = account;
    const pages = (await this.memberships.list({ accountId: id })).map(async ({ pageId, role }) => ({
      id: pageId,
      username: (await this.reader.current(pageId)).username,
      role,
    }));
    return {
      id,
      name: accountName(account),
      createdAt: createdAt.toISOString(),
      isConfirmed: !isUnconfirmed,
      isOperator,
      hasFactor: await this.factors.isSetFor(id),
      blockReason: isBlocked ? blockReason : null,
      pages: await Promise.all(pages),
    };
  }

  private async pageIdsMatching(search: string): Promise<string[]> {
    const name = usernameKey(/\/(?:u\/|@)(\w+)/.exec(search)?.[1] ?? search.replace(/^@/, ''));
    const pages = pagesIn(await servingGeneration(this.db, pagesProjector));
    const named = [
      { _id: search },
      { usernameKey: containing(name) },
      { 'page.formerUsernames.key': name },
      { 'page.displayName': containing(search) },
    ];
    return [
      ...(await idsIn(pages, named)),
      ...(await idsIn(domainsIn(this.db), [{ host: containing(hostKey(hostIn(search) ?? search)) }])),
    ];
  }
}

/** Bounds a search as wide as one letter. */
const MOST_MATCHES = 10_000;

const idsIn = <Stored extends { _id: string }>(collection: Collection<Stored>, anyOf: Document[]) =>
  collection
    .find({ $or: anyOf } as Filter<Stored>, { limit: MOST_MATCHES })
    .project<{ _id: string }>({ _id: 1 })
    .map(({ _id }) => _id)
    .toArray();

const containing = (text: string) => ({ $regex: escapePattern(text), $options: 'i' });

function accountsMatching(search: string): Document[] {
  const digits = isPhoneNumber(search) ? [{ phone: containing(search.replace(/\D/g, '').replace(/^0+/, '')) }] : [];
  return [
    { _id: search },
    { emailKey: containing(emailKey(search)) },
    { email: containing(search) },
    { label: containing(search) },
    ...digits,
  ];
}

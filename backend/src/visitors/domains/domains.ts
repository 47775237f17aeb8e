import { domainToUnicode } from 'node:url';
import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import type { DomainView } from '../../../../domain/api/domains';
import { hostIn, hostKey, isHostName } from '../../../../domain/hosts/host';
import { invalid, Refusal } from '../../../../domain/refusal';
import { OwnerMail } from '../../access/owner-mail';
import { announceDomains, DomainBook, domainsIn, type StoredDomain } from '../../pages/domain-book';
import { inTransaction } from '../../platform/database';
import { Settings } from '../../platform/settings';
import { DomainRecords } from './domain-records';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const RECHECK_MS = { unproven: 10 * MINUTE_MS, verified: DAY_MS };
const UNPROVEN_KEPT_MS = 30 * DAY_MS;
const GRACE_DAYS = 3;

const TAKEN =
  'Another page on this site has proven this domain. Remove its TXT record, or remove the domain from that page.';

const after = (ms: number) => new Date(Date.now() + ms);

const unproven = ({ _id, host }: Pick<StoredDomain, '_id' | 'host'>): StoredDomain => ({
  _id,
  host,
  problems: [],
  checkAt: after(RECHECK_MS.unproven),
  expiresAt: after(UNPROVEN_KEPT_MS),
});

const domainNotFound = () => new Refusal('missing', 'domain_not_found', 'This page has no domain');

/** Claiming a domain for a page, proving the claim, and checking that it still holds. */
@Injectable()
export class Domains {
  private readonly domains: Collection<StoredDomain>;

  constructor(
    private readonly db: Db,
    private readonly book: DomainBook,
    private readonly records: DomainRecords,
    private readonly owners: OwnerMail,
    private readonly settings: Settings,
  ) {
    this.domains = domainsIn(db);
  }

  async view(pageId: string): Promise<DomainView | null> {
    const domain = await this.domains.findOne({ _id: pageId });
    if (!domain) return null;
    const { host, problems, verifiedKey, checkedAt } = domain;
    return {
      host,
      name: domainToUnicode(host),
      isVerified: verifiedKey !== undefined,
      records: await this.records.neededBy(domain),
      problems,
      checkedAt: checkedAt?.toISOString() ?? null,
    };
  }

  async claim(pageId: string, typed: string): Promise<void> {
    const host = this.parse(typed);
    const claim = unproven({ _id: pageId, host });
    const known = await this.domains.findOneAndUpdate({ _id: pageId }, { $setOnInsert: claim }, { upsert: true });
    if (known && known.host !== host)
      throw new Refusal(
        'conflict',
        'domain_exists',
        `This page already has ${domainToUnicode(known.host)}. Remove it first.`,
      );
  }

  /** On the operator's word, in place of any other that the page has, and from any page that has this one. */
  async attach(pageId: string, typed: string): Promise<void> {
    await this.award({ _id: pageId, host: this.parse(typed), isVouched: true, problems: [] }, { upsert: true });
  }

  async remove(pageId: string): Promise<void> {
    if ((await this.domains.deleteOne({ _id: pageId })).deletedCount === 0) throw domainNotFound();
    await this.spread([pageId]);
  }

  async check(pageId: string): Promise<void> {
    const domain = await this.domains.findOne({ _id: pageId });
    if (!domain) throw domainNotFound();
    const { texts, problems } = await this.records.inspect(domain);
    const checked = { ...domain, problems, checkedAt: new Date() };
    const isProven = texts?.includes(this.records.proofOf(domain).value);

    if (domain.isVouched || !texts) return this.note(checked);
    if (domain.verifiedKey) return isProven ? this.note(checked, { missingSince: true }) : this.doubt(checked);
    if (!isProven) return this.note(checked);

    // A domain changes hands once its records no longer vouch for the page that has it.
    const holder = await this.domains.findOne({ verifiedKey: hostKey(domain.host) });
    if (holder && holder._id !== pageId && (holder.isVouched || texts.includes(this.records.proofOf(holder).value)))
      return this.note({ ...checked, problems: [TAKEN] });
    await this.award({ ...checked, expiresAt: undefined, checkAt: after(RECHECK_MS.verified) }, { upsert: false });
  }

  duePages(): Promise<string[]> {
    return this.domains.distinct('_id', { checkAt: { $lte: new Date() } });
  }

  /** Only the process that moves the date on checks. */
  async tend(pageId: string): Promise<void> {
    const waitMs = RECHECK_MS[this.book.of(pageId) ? 'verified' : 'unproven'];
    if (
      await this.domains.findOneAndUpdate(
        { _id: pageId, checkAt: { $lte: new Date() } },
        { $set: { checkAt: after(waitMs) } },
      )
    )
      await this.check(pageId);
  }

  private parse(typed: string): string {
    const host = hostIn(typed);
    if (!host || !isHostName(host) || host.includes('_'))
      throw invalid('host_invalid', 'Please enter a host name such as links.example.com');
    if (hostKey(host) === hostKey(new URL(this.settings.publicUrl).hostname))
      throw invalid('host_invalid', "That host is this site's own address");
    return host;
  }

  private async note(
    { _id, host, problems, checkedAt }: StoredDomain,
    $unset: { missingSince?: true } = {},
  ): Promise<void> {
    await this.domains.updateOne({ _id, host }, { $set: { problems, checkedAt }, $unset });
  }

  /** A record that was deleted by mistake must not take a printed address down at once. */
  private async doubt(domain: StoredDomain): Promise<void> {
    const { _id, host, problems, checkedAt, missingSince } = domain;
    if (missingSince && Date.now() - missingSince.getTime() > GRACE_DAYS * DAY_MS) {
      await this.domains.replaceOne({ _id, host, missingSince }, { ...unproven(domain), problems, checkedAt });
      return this.spread([_id]);
    }
    const warning = `Unless that record is put back, the domain stops showing your page ${GRACE_DAYS} days after it went missing.`;
    await this.note({ ...domain, problems: [...problems, warning] });
    const { modifiedCount } = await this.domains.updateOne(
      { _id, host, missingSince: { $exists: false } },
      { $set: { missingSince: new Date() } },
    );
    const { name, value } = this.records.proofOf(domain);
    if (modifiedCount > 0)
      await this.owners.tell(_id, `${host} has lost its TXT record`, [
        `${name} no longer has the TXT record ${value}`,
        warning,
      ]);
  }

  private async award(domain: StoredDomain, { upsert }: { upsert: boolean }): Promise<void> {
    const verifiedKey = hostKey(domain.host);
    const changed = await inTransaction(this.db, async (session) => {
      // It may have been removed while DNS was asked.
      if (!upsert && !(await this.domains.findOne({ _id: domain._id, host: domain.host }, { session }))) return [];
      const holder = await this.domains.findOne({ verifiedKey }, { session });
      if (holder) await this.domains.replaceOne({ _id: holder._id }, unproven(holder), { session });
      await this.domains.replaceOne(
        { _id: domain._id },
        { ...domain, verifiedKey, verifiedAt: new Date() },
        { upsert, session },
      );
      return [domain._id, ...(holder ? [holder._id] : [])];
    });
    await this.spread(changed);
  }

  private async spread(pageIds: string[]): Promise<void> {
    await this.book.reload(pageIds);
    await announceDomains(this.db, pageIds);
  }
}

import { domainToUnicode } from 'node:url';
import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import { addressHostOf, announceDomains, DomainBook, domainsIn, type StoredDomain } from '@backend/pages/domain-book';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import type { DomainView } from '@domain/api/domains';
import { hostIn, hostKey, isHostName } from '@domain/hosts/host';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { type Message, word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { invalid, Refusal } from '@domain/refusal';
import { DAY_MS } from '@domain/traffic/period';
import { DomainProbe } from './domain-probe';
import { DomainRecords, type Pointers } from './domain-records';
import { isPublicSuffix, type Leads } from './pointers';

const MINUTE_MS = 60_000;
const RECHECK_MS = { waiting: 10 * MINUTE_MS, inUse: DAY_MS };
const UNPROVEN_KEPT_MS = 30 * DAY_MS;
const GRACE_DAYS = 3;

const after = (ms: number) => new Date(Date.now() + ms);

const unproven = ({ _id, host }: Pick<StoredDomain, '_id' | 'host'>): StoredDomain => ({
  _id,
  host,
  problems: [],
  checkAt: after(RECHECK_MS.waiting),
  expiresAt: after(UNPROVEN_KEPT_MS),
});

const domainNotFound = () => new Refusal('missing', 'domain_not_found', msg.domainNotFound());

/** Claiming a domain for a page, proving the claim, and checking that it still holds. */
@Injectable()
export class Domains {
  private readonly domains: Collection<StoredDomain>;

  constructor(
    private readonly db: Db,
    private readonly book: DomainBook,
    private readonly probe: DomainProbe,
    private readonly records: DomainRecords,
    private readonly owners: OwnerMail,
    private readonly settings: Settings,
    jobs: Jobs,
  ) {
    this.domains = domainsIn(db);
    const due = () => this.domains.distinct('_id', { checkAt: { $lte: new Date() } });
    jobs.forDuePages('check-domains', MINUTE_MS, due, (pageId) => this.recheck(pageId));
  }

  async view(pageId: string, language: string): Promise<DomainView | null> {
    const domain = await this.domains.findOne({ _id: pageId });
    if (!domain) return null;
    const { host, problems, verifiedKey, checkedAt } = domain;
    return {
      host,
      name: domainToUnicode(host),
      isVerified: verifiedKey !== undefined,
      isPageAddress: addressHostOf(domain) !== undefined,
      records: await this.records.neededBy(domain),
      problems: problems.map((problem) => word(problem, language)),
      checkedAt: checkedAt?.toISOString() ?? null,
    };
  }

  async claim(pageId: string, typed: string): Promise<void> {
    const host = this.parse(typed);
    const claim = unproven({ _id: pageId, host });
    const known = await this.domains.findOneAndUpdate({ _id: pageId }, { $setOnInsert: claim }, { upsert: true });
    if (known && known.host !== host)
      throw new Refusal('conflict', 'domain_exists', msg.domainExists({ host: domainToUnicode(known.host) }));
  }

  /** On the operator's word, in place of any other that the page has, and from any page that has this one. */
  async attach(pageId: string, typed: string): Promise<void> {
    await this.award({ _id: pageId, host: this.parse(typed), isVouched: true, problems: [] }, { upsert: true });
  }

  async remove(pageId: string): Promise<void> {
    if ((await this.domains.deleteOne({ _id: pageId })).deletedCount === 0) throw domainNotFound();
    await this.spread([pageId]);
  }

  /** The proof comes first, as only a domain that is served can answer the probe. */
  async check(pageId: string): Promise<void> {
    const claim = await this.domains.findOne({ _id: pageId });
    if (!claim) throw domainNotFound();
    const [proof, pointers] = await Promise.all([
      this.records.inspectProof(claim),
      this.records.inspectPointers(claim),
    ]);
    const warnings = proof.texts && !claim.isVouched ? await this.followProof(claim, proof.texts) : [];

    const { _id, host } = claim;
    const domain = await this.domains.findOne({ _id, host });
    if (!domain) return;
    const { leads, problems } = domain.verifiedKey ? await this.allowForCdn(domain, pointers) : pointers;
    if (domain.verifiedKey && !domain.isVouched) await this.followPointers(domain, leads, problems);
    const all = new Map([...problems, ...proof.problems, ...warnings].map((each) => [JSON.stringify(each), each]));
    const found = { problems: [...all.values()], checkedAt: new Date() };
    await this.domains.updateOne({ _id, host }, { $set: found });
  }

  private async recheck(pageId: string): Promise<void> {
    const waitMs = RECHECK_MS[addressHostOf(this.book.of(pageId)) ? 'inUse' : 'waiting'];
    await this.domains.updateOne({ _id: pageId, checkAt: { $exists: true } }, { $set: { checkAt: after(waitMs) } });
    await this.check(pageId);
  }

  private parse(typed: string): string {
    const host = hostIn(typed);
    if (!host || !isHostName(host) || host.includes('_') || isPublicSuffix(host))
      throw invalid('host_invalid', msg.hostInvalid());
    if (hostKey(host) === hostKey(new URL(this.settings.publicUrl).hostname))
      throw invalid('host_invalid', msg.hostIsSite());
    return host;
  }

  /** Addresses that are not the site's may be a CDN's. If no request can tell, the page's address stays where it is. */
  private async allowForCdn(domain: StoredDomain, pointers: Pointers): Promise<Pointers> {
    if (pointers.leads !== 'elsewhere') return pointers;
    const reachesPage = await this.probe.reachesPage(domain);
    if (reachesPage === undefined) return { problems: pointers.problems };
    return reachesPage ? { leads: 'here', problems: [] } : pointers;
  }

  /** Verifies the domain, or doubts it, by the TXT records found. Gives what its owners should know besides. */
  private async followProof(domain: StoredDomain, texts: string[]): Promise<Message[]> {
    const { _id, host, verifiedKey } = domain;
    if (!texts.includes(this.records.proofOf(domain).value)) return verifiedKey ? this.doubt(domain) : [];
    if (verifiedKey) {
      await this.domains.updateOne({ _id, host }, { $unset: { missingSince: true } });
      return [];
    }
    // A domain changes hands once its records no longer vouch for the page that has it.
    const holder = await this.domains.findOne({ verifiedKey: hostKey(host) });
    if (holder && holder._id !== _id && (holder.isVouched || texts.includes(this.records.proofOf(holder).value)))
      return [msg.domainTaken()];
    await this.award({ ...domain, expiresAt: undefined, leadsElsewhere: true }, { upsert: false });
    return [];
  }

  /** The page's address moves to the domain once all its records lead here, and back once none does. */
  private async followPointers(domain: StoredDomain, leads: Leads | undefined, problems: Message[]): Promise<void> {
    const { _id, host } = domain;
    if (leads === undefined || leads === 'partly') return;
    const { modifiedCount } = await this.domains.updateOne(
      { _id, host, verifiedKey: { $exists: true }, leadsElsewhere: { $exists: leads === 'here' } },
      leads === 'here'
        ? { $set: { checkAt: after(RECHECK_MS.inUse), verifiedAt: new Date() }, $unset: { leadsElsewhere: true } }
        : { $set: { checkAt: after(RECHECK_MS.waiting), verifiedAt: new Date(), leadsElsewhere: true } },
    );
    if (modifiedCount === 0) return;
    await this.spread([_id]);
    if (leads !== 'here')
      await this.owners.tell(_id, mailMsg.domainAstraySubject(), [
        ...problems,
        mailMsg.domainAstray({ site: this.settings.publicUrl }),
      ]);
  }

  /** A record that was deleted by mistake must not take a printed address down at once. */
  private async doubt(domain: StoredDomain): Promise<Message[]> {
    const { _id, host, missingSince } = domain;
    if (missingSince && Date.now() - missingSince.getTime() > GRACE_DAYS * DAY_MS) {
      await this.domains.replaceOne({ _id, host, missingSince }, unproven(domain));
      await this.spread([_id]);
      return [];
    }
    const warning = msg.txtGrace({ days: GRACE_DAYS });
    const { modifiedCount } = await this.domains.updateOne(
      { _id, host, missingSince: { $exists: false } },
      { $set: { missingSince: new Date() } },
    );
    const { name, value } = this.records.proofOf(domain);
    if (modifiedCount > 0)
      await this.owners.tell(_id, mailMsg.txtLostSubject(), [mailMsg.txtLost({ name, value }), warning]);
    return [warning];
  }

  private async award(domain: StoredDomain, { upsert }: { upsert: boolean }): Promise<void> {
    const verifiedKey = hostKey(domain.host);
    const changed = await inTransaction(this.db, async (session) => {
      // It may have been removed while DNS was asked.
      if (!upsert && !(await this.domains.findOne({ _id: domain._id, host: domain.host }, { session }))) return [];
      const holder = await this.domains.findOne({ verifiedKey }, { session });
      if (holder) await this.domains.replaceOne({ _id: holder._id }, unproven(holder), { session });
      const verified = { ...domain, verifiedKey, verifiedAt: new Date() };
      await this.domains.replaceOne({ _id: domain._id }, verified, { upsert, session });
      return [domain._id, ...(holder ? [holder._id] : [])];
    });
    await this.spread(changed);
  }

  private async spread(pageIds: string[]): Promise<void> {
    await this.book.reload(pageIds);
    await announceDomains(this.db, pageIds);
  }
}

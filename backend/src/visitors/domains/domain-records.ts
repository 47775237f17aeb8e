import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import type { StoredDomain } from '@backend/pages/domain-book';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import type { DnsRecord } from '@domain/api/domains';
import { hostKey } from '@domain/hosts/host';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { Dns } from './dns';
import { judgeAddresses, type Leads, pointersFor, takesAddresses } from './pointers';

const noAnswer = (host: string) => msg.dnsSilent({ host });

export interface Pointers {
  /** Undefined if there is no telling, as when DNS did not answer. */
  leads?: Leads;
  problems: Message[];
}

/** The DNS records that a domain needs, and what is wrong with those that it has. */
@Injectable()
export class DomainRecords {
  private readonly siteHost: string;

  constructor(
    private readonly dns: Dns,
    private readonly secrets: Secrets,
    { publicUrl }: Settings,
  ) {
    this.siteHost = new URL(publicUrl).hostname.replace(/^\[|\]$/g, '');
  }

  /** Names the page, so that one owner's record proves nothing for another. */
  proofOf({ _id, host }: StoredDomain): DnsRecord {
    const token = keyedHash(this.secrets.credentials, `domain ${_id} ${hostKey(host)}`).slice(0, 32);
    return { type: 'TXT', name: `_linkfold.${hostKey(host)}`, value: `linkfold-verification=${token}` };
  }

  async neededBy(domain: StoredDomain): Promise<DnsRecord[]> {
    const { host, isVouched } = domain;
    const addresses = (takesAddresses(host, this.siteHost) && (await this.siteAddresses())) || [];
    return [...pointersFor(host, this.siteHost, addresses), ...(isVouched ? [] : [this.proofOf(domain)])];
  }

  /** `texts` are those at the proof's name, and undefined if DNS did not answer. */
  async inspectProof(domain: StoredDomain): Promise<{ texts?: string[]; problems: Message[] }> {
    const { name, value } = this.proofOf(domain);
    const texts = await this.dns.texts(name);
    if (!texts) return { problems: [noAnswer(domain.host)] };
    if (domain.isVouched || texts.includes(value)) return { texts, problems: [] };
    const missing = domain.verifiedKey ? msg.txtMissing({ name }) : msg.txtNotYet({ name });
    return { texts, problems: [texts.length > 0 ? msg.txtDiffers({ name }) : missing] };
  }

  async inspectPointers({ host }: StoredDomain): Promise<Pointers> {
    const [own, aliases, site] = await Promise.all([
      this.dns.addresses(host),
      this.dns.aliases(host),
      this.siteAddresses(),
    ]);
    if (!own || !site) return { problems: [noAnswer(own ? this.siteHost : host)] };
    // A site with many addresses may give other ones to each question.
    const wanted = aliases?.includes(this.siteHost) ? own : site;
    if (own.length > 0 && wanted.length === 0) return { problems: [noAnswer(this.siteHost)] };
    return judgeAddresses(host, own, wanted);
  }

  private async siteAddresses(): Promise<string[] | undefined> {
    if (this.siteHost === 'localhost') return ['127.0.0.1'];
    return isIP(this.siteHost) ? [this.siteHost] : this.dns.addresses(this.siteHost);
  }
}

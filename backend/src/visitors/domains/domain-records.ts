import { isIP, isIPv6 } from 'node:net';
import { Injectable } from '@nestjs/common';
import type { DnsRecord } from '../../../../domain/api/domains';
import { hostKey } from '../../../../domain/hosts/host';
import type { StoredDomain } from '../../pages/domain-book';
import { keyedHash, Secrets } from '../../platform/secrets';
import { Settings } from '../../platform/settings';
import { Dns } from './dns';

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
    const { host: name } = domain;
    // DNS allows no CNAME at the top of a zone.
    const takesAddresses = isIP(this.siteHost) > 0 || name.split('.').length === 2;
    const addresses = (takesAddresses && (await this.siteAddresses())) || [];
    const pointers = addresses.map((value): DnsRecord => ({ type: isIPv6(value) ? 'AAAA' : 'A', name, value }));
    return [
      ...(pointers.length > 0 ? pointers : [{ type: 'CNAME' as const, name, value: this.siteHost }]),
      ...(domain.isVouched ? [] : [this.proofOf(domain)]),
    ];
  }

  /** `texts` are those at the proof's name, and undefined if DNS did not answer. */
  async inspect(domain: StoredDomain): Promise<{ texts?: string[]; problems: string[] }> {
    const proof = this.proofOf(domain);
    const [texts, own, site] = await Promise.all([
      this.dns.texts(proof.name),
      this.dns.addresses(domain.host),
      this.siteAddresses(),
    ]);
    if (!texts || !own)
      return { texts, problems: [`The DNS servers of ${domain.host} did not answer. Try again in a few minutes.`] };

    const problems = [];
    if (own.length === 0) problems.push(`${domain.host} does not lead anywhere yet.`);
    else if (site?.length && !own.some((address) => site.includes(address)))
      problems.push(
        `${domain.host} leads to ${own.slice(0, 2).join(' and ')}, not to this site. That is fine only if it is a CDN in front of it.`,
      );
    if (!domain.isVouched && !texts.includes(proof.value))
      problems.push(
        texts.length > 0
          ? `The TXT record at ${proof.name} has another value.`
          : `There is no TXT record at ${proof.name} yet.`,
      );
    return { texts, problems };
  }

  private async siteAddresses(): Promise<string[] | undefined> {
    return isIP(this.siteHost) ? [this.siteHost] : this.dns.addresses(this.siteHost);
  }
}

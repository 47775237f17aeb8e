export interface DnsRecord {
  type: 'TXT' | 'CNAME' | 'A' | 'AAAA';
  name: string;
  value: string;
}

export interface DomainView {
  /** In punycode. */
  host: string;
  /** As people read it. */
  name: string;
  isVerified: boolean;
  /** What to enter at the DNS provider. */
  records: DnsRecord[];
  /** What the last check found to be wrong, in sentences. */
  problems: string[];
  checkedAt: string | null;
}

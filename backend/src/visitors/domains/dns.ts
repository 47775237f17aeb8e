import { Resolver } from 'node:dns/promises';
import { Injectable } from '@nestjs/common';
import { Settings } from '@backend/platform/settings';

/** The only answers that say a record does not exist. Any other failure says nothing. */
const ABSENT = ['ENOTFOUND', 'ENODATA'];

/** Each gives undefined if DNS did not answer. */
@Injectable()
export class Dns {
  constructor(private readonly settings: Settings) {}

  texts(name: string): Promise<string[] | undefined> {
    return this.ask(async (resolver) => (await resolver.resolveTxt(name)).map((chunks) => chunks.join('')));
  }

  aliases(name: string): Promise<string[] | undefined> {
    return this.ask((resolver) => resolver.resolveCname(name));
  }

  async addresses(name: string): Promise<string[] | undefined> {
    const [v4, v6] = await Promise.all([
      this.ask((resolver) => resolver.resolve4(name)),
      this.ask((resolver) => resolver.resolve6(name)),
    ]);
    return v4 && [...v4, ...(v6 ?? [])];
  }

  /** A new resolver each time, as one would remember that a record was missing. */
  private async ask(query: (resolver: Resolver) => Promise<string[]>): Promise<string[] | undefined> {
    const resolver = new Resolver({ timeout: 2000, tries: 2 });
    if (this.settings.dnsServers.length > 0) resolver.setServers(this.settings.dnsServers);
    return query(resolver).catch(({ code = '' }: NodeJS.ErrnoException) => (ABSENT.includes(code) ? [] : undefined));
  }
}

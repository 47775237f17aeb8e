import { Injectable } from '@nestjs/common';
import type { StoredDomain } from '@backend/pages/domain-book';
import { guardedFetch } from '@backend/pages/link-lookup/guarded-fetch';
import { Settings } from '@backend/platform/settings';
import { Refusal } from '@domain/refusal';
import { Dns } from './dns';

/** On a page's own domain, this answers with the page's id. */
export const PROBE_PATH = '/.well-known/linkfold';

/** Behind a CDN, a domain has none of the site's addresses. Only a request shows that it leads here all the same. */
@Injectable()
export class DomainProbe {
  constructor(
    private readonly dns: Dns,
    private readonly settings: Settings,
  ) {}

  /** Undefined if no request can tell. */
  async reachesPage({ _id: pageId, host: hostname }: StoredDomain): Promise<boolean | undefined> {
    const { linkLookup, linkLookupAllowed: allowed, publicUrl } = this.settings;
    if (!linkLookup) return undefined;
    const { href } = Object.assign(new URL(PROBE_PATH, publicUrl), { hostname });
    const resolve = async (host: string) => (await this.dns.addresses(host)) ?? [];
    try {
      const rules = { accept: '*/*', maxBytes: 100, timeoutMs: 8000, takesAnyStatus: true, allowed, resolve };
      const { status, body } = await guardedFetch(href, rules);
      return turnsRobotsAway(status) ? undefined : body.toString() === pageId;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}

/** A CDN's challenge or its passing failure says nothing of where people get to. */
const turnsRobotsAway = (status: number) => status === 403 || status === 429 || status >= 500;

import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { Breakage } from '@domain/api/link-checks';
import { hostsOf } from '@domain/hosts/host';
import { Refusal } from '@domain/refusal';
import { guardedFetch, Unreachable } from '../link-lookup/guarded-fetch';

export type Finding = 'ok' | 'unknown' | Breakage;

/** Between two requests to one host, from all pages and processes together. */
const GAP_MS = 500;
/** To a robot, these answer alike whether or not a page exists, and some of them with a 404. */
const NO_ROBOTS =
  /^(instagram|facebook|fb|x|twitter|tiktok|linkedin|snapchat|threads|amazon|amzn)\.(com?\.)?[a-z]+$|^play\.google\.com$/;

const misleadsRobots = (url: string) => hostsOf(url).some((host) => NO_ROBOTS.test(host));

const BY_ERROR: Partial<Record<string, Breakage>> = {
  ENOTFOUND: 'noDomain',
  // Not a chain that lacks its intermediate certificate, which browsers fetch by themselves.
  CERT_HAS_EXPIRED: 'badCertificate',
  DEPTH_ZERO_SELF_SIGNED_CERT: 'badCertificate',
  ERR_TLS_CERT_ALTNAME_INVALID: 'badCertificate',
};

/** Finds out what a visitor would get at an address. */
@Injectable()
export class LinkProber {
  constructor(
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  async probe(url: string, signal: AbortSignal): Promise<Finding> {
    if (misleadsRobots(url)) return 'unknown';
    await this.awaitTurn(new URL(url).hostname, signal);
    // Not HEAD, which many sites answer wrongly.
    const rules = { accept: 'text/html,*/*', maxBytes: 0, timeoutMs: 10_000, takesAnyStatus: true, signal };
    try {
      const { status, url: reached } = await guardedFetch(url, { ...rules, allowed: this.settings.linkLookupAllowed });
      if (misleadsRobots(reached.href)) return 'unknown';
      return status < 300 ? 'ok' : status === 404 || status === 410 ? 'notFound' : 'unknown';
    } catch (error) {
      if (!(error instanceof Refusal) || signal.aborted) throw error;
      return (error instanceof Unreachable && BY_ERROR[error.errorCode]) || 'unknown';
    }
  }

  private async awaitTurn(_id: string, signal: AbortSignal): Promise<void> {
    const turn = await storeIn<{ _id: string; expiresAt: Date }>(this.db, 'hostTurns').findOneAndUpdate(
      { _id },
      [{ $set: { expiresAt: { $add: [{ $max: ['$expiresAt', new Date()] }, GAP_MS] } } }],
      { upsert: true },
    );
    await setTimeout(Math.max(0, Number(turn?.expiresAt ?? 0) - Date.now()), undefined, { signal });
  }
}

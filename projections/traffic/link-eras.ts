import type { LinkEra } from '@domain/api/analytics';
import type { Variant } from '@domain/traffic/events';
import type { LinkLabel } from '../pages/link-labels';

/** A stretch of time in which a link had one title and address. */
export type Era = Omit<LinkEra, 'clicks'>;

/** What each variant showed of a link, from one version of the page on. */
type Step = { version: number } & Record<Variant, Era>;

type Named = Pick<Era, 'title' | 'url'>;

export const isSameLabel = (a: Named, b?: Named) => a.title === b?.title && a.url === b.url;

/** Tells which title and address a click saw. */
export class LinkEras {
  private readonly steps = new Map<string, Step[]>();

  /** The labels come oldest first. A link that was deleted and brought back has not changed by that. */
  constructor(labels: LinkLabel[]) {
    for (const { linkId, version, variant, time, title, url } of labels) {
      const steps = this.steps.get(linkId) ?? [];
      const a = steps.at(-1)?.a;
      const era = a && isSameLabel(a, { title, url }) ? a : { title, url, since: time, ...(variant && { variant }) };
      steps.push({ version, a: (variant && a) || era, b: era });
      this.steps.set(linkId, steps);
    }
  }

  /** Oldest first. */
  of(linkId: string): Era[] {
    return [...new Set(this.steps.get(linkId)?.map(({ b }) => b))];
  }

  seenBy(click: { linkId: string; pageVersion: number; variant?: Variant | null }): Era | undefined {
    const steps = this.steps.get(click.linkId) ?? [];
    // An imported click may name a version from before its link.
    const step = steps.findLast(({ version }) => version <= click.pageVersion) ?? steps[0];
    return step?.[click.variant ?? 'a'];
  }
}

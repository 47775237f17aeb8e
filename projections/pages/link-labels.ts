import { withVariantB } from '@domain/ab-tests/ab-test';
import { nameOf } from '@domain/blocks/block';
import { secretTitles } from '@domain/blocks/locked';
import { isSame } from '@domain/changes';
import type { RecordedEvent } from '@domain/log/event-log';
import { pageIdOf } from '@domain/log/streams';
import { changedItems } from '@domain/page/changed-items';
import { asDraft } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { targetsIn, type Item } from '@domain/page/targets';
import type { Generation } from '../runner/generation';
import { hostsOfItem, hostsOfTarget } from './linked-hosts';

/** What a link was called and where it led, from one version of its page on. */
export interface LinkLabel {
  _id: string;
  pageId: string;
  linkId: string;
  version: number;
  /** Set where it holds only for the visitors who get variant B, until the link's next label. */
  variant?: 'b';
  time: string;
  title: string;
  url: string;
  /** Where it led, with the domains above. A whole block can lead to several. */
  hosts: string[];
}

export const labelsIn = (generation: Generation) => generation.collection<LinkLabel>('labels');

const SECRET = 'secret/';

type Label = Pick<LinkLabel, 'title' | 'url' | 'hosts'>;

/**
 * A label for each of its targets, and one for a block as a whole. That one names a filter on the block, and the
 * clicks that release 0.2 counted under a text's own id.
 */
export function labelsOfItem(item: Item): Map<string, Label> {
  const labels = new Map<string, Label>(
    targetsIn(item).map((target) => [
      target.id,
      { title: target.title, url: target.url, hosts: hostsOfTarget(target) },
    ]),
  );
  if ('kind' in item && item.kind !== 'heading' && !labels.has(item.id))
    labels.set(item.id, { title: nameOf(item), url: '', hosts: hostsOfItem(item) });
  return labels;
}

export const changedInDraft = (before: Page, after: Page) =>
  after.draft ? changedItems(asDraft(before), asDraft(after)) : [];

export function labelsSetBy({ stream, version, time }: RecordedEvent, before: Page, after: Page): LinkLabel[] {
  const pageId = pageIdOf(stream);
  const stored = (changed: [string, Label][], variant?: 'b') =>
    changed.map(([linkId, label]) => ({
      _id: `${pageId}/${version}/${linkId}${variant ? '/b' : ''}`,
      ...{ pageId, linkId, version, time, ...label },
      ...(variant && { variant }),
    }));
  // Under ids of their own, so that a search by host finds them and no report does.
  const drafted = changedInDraft(before, after).flatMap(({ was, is }) => changedLabels(was, is));
  const testedId = [after, before].find(({ test }) => test?.aspect === 'title')?.test?.blockId;
  return [
    ...stored(changedItems(before, after).flatMap(({ was, is }) => changedLabels(was, is))),
    ...stored(drafted.map(([linkId, label]) => [`draft/${linkId}`, label])),
    ...stored(secretsDeleted(before, after).map(([id, title]) => [SECRET + id, { title, url: '', hosts: [] }])),
    ...(testedId ? stored(changedLabels(inVariantB(before, testedId), inVariantB(after, testedId)), 'b') : []),
  ];
}

function secretsDeleted(before: Page, after: Page): [linkId: string, title: string][] {
  const secrets = before.blocks === after.blocks ? [] : [...secretTitles(before.blocks.items)];
  const present = new Set(secrets.length > 0 ? after.blocks.items.map(({ id }) => id) : []);
  return secrets.filter(([id]) => !present.has(id));
}

/** The links that were ever deleted from a page's coded groups, each with the name that outsiders knew it by. */
export function deletedSecrets(pages: Generation, pageId: string): Promise<[linkId: string, title: string][]> {
  return labelsIn(pages)
    .find({ pageId, linkId: { $regex: `^${SECRET}` } }, { sort: { linkId: 1, version: 1 } })
    .map(({ linkId, title }): [string, string] => [linkId.slice(SECRET.length), title])
    .toArray();
}

function changedLabels(was?: Item, is?: Item): [linkId: string, label: Label][] {
  const known = was && labelsOfItem(was);
  return is ? [...labelsOfItem(is)].filter(([linkId, label]) => !isSame(label, known?.get(linkId))) : [];
}

function inVariantB({ blocks, test }: Page, blockId: string): Item | undefined {
  const block = blocks.items.find(({ id }) => id === blockId);
  return block && test ? withVariantB([block], test)[0] : block;
}

/** Oldest first, and within one version variant B's last. */
export async function labelsUpTo(
  pages: Generation,
  pageId: string,
  version: number,
  linkIds: string[],
): Promise<LinkLabel[]> {
  if (linkIds.length === 0) return [];
  const labels = await labelsIn(pages)
    .find({ pageId, linkId: { $in: linkIds }, version: { $lte: version } }, { batchSize: 10_000 })
    .toArray();
  return labels.sort((a, b) => a.version - b.version || Number('variant' in a) - Number('variant' in b));
}

import { targetsOf } from '../../domain/blocks/block';
import { isSame } from '../../domain/changes';
import type { RecordedEvent } from '../../domain/log/event-log';
import { pageIdOf } from '../../domain/log/streams';
import type { Page } from '../../domain/page/page';
import { platformOf } from '../../domain/page/platforms';
import type { Generation } from '../runner/generation';
import { hostsByTarget } from './linked-hosts';

/** What a link was called and where it led, from one version of its page on. */
export interface LinkLabel {
  _id: string;
  pageId: string;
  linkId: string;
  version: number;
  time: string;
  title: string;
  url: string;
  /** Where it led, with the domains above. A text can lead to several. */
  hosts: string[];
}

export const labelsIn = (generation: Generation) => generation.collection<LinkLabel>('labels');

export function labelsOf({ blocks, socialLinks }: Page): Map<string, Pick<LinkLabel, 'title' | 'url' | 'hosts'>> {
  const targets = [
    ...blocks.items.flatMap((item) => targetsOf(item).map((target) => ({ ...target, item }))),
    ...socialLinks.items.map((item) => ({ ...item, title: platformOf(item.platform).label, item })),
  ];
  return new Map(
    targets.map(({ id, title, url, item }) => [id, { title, url, hosts: hostsByTarget(item).get(id) ?? [] }]),
  );
}

export function labelsSetBy({ stream, version, time }: RecordedEvent, before: Page, after: Page): LinkLabel[] {
  if (before.blocks === after.blocks && before.socialLinks === after.socialLinks) return [];
  const [pageId, known] = [pageIdOf(stream), labelsOf(before)];
  return [...labelsOf(after)]
    .filter(([linkId, label]) => !isSame(label, known.get(linkId)))
    .map(([linkId, label]) => ({ _id: `${pageId}/${version}/${linkId}`, pageId, linkId, version, time, ...label }));
}

/** By link, oldest first. A link that was deleted and brought back has not changed by that. */
export async function labelsUpTo(
  pages: Generation,
  pageId: string,
  version: number,
  linkIds: string[],
): Promise<LinkLabel[]> {
  if (linkIds.length === 0) return [];
  const labels = await labelsIn(pages)
    .find(
      { pageId, linkId: { $in: linkIds }, version: { $lte: version } },
      { sort: { linkId: 1, version: 1 }, batchSize: 10_000 },
    )
    .toArray();
  return labels.filter(({ linkId, title, url }, index) => {
    const previous = labels[index - 1];
    return previous?.linkId !== linkId || previous.title !== title || previous.url !== url;
  });
}

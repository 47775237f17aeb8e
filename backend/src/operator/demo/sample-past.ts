import type { Block } from '@domain/blocks/block';
import type { LinkBlock } from '@domain/blocks/kinds/link';
import type { PageCommand } from '@domain/page/commands';
import type { PageFields } from '@domain/page/page-fields';
import type { Page } from '@domain/page/state';
import type { Sample } from '@domain/samples/samples';

export const SAMPLE_DAYS = 60;

interface Story {
  /** A link that used to be something else. */
  renamed: { id: string; title: string; url: string };
  /** A link whose present title won a test against this one. */
  tested: { id: string; title: string };
  addedLateId: string;
}

const STORIES: Record<string, Story> = {
  sample_musician: {
    renamed: { id: 'tips', title: 'Back the new single', url: 'https://example.com/crowdfunding' },
    tested: { id: 'vinyl', title: 'LP' },
    addedLateId: 'tape',
  },
  sample_coach: {
    renamed: { id: 'plan2', title: 'Der erste Halbmarathon', url: 'https://example.com/21km' },
    tested: { id: 'call', title: 'Kontakt' },
    addedLateId: 'card',
  },
  sample_studio: {
    renamed: { id: 'store', title: 'Visit the open studio', url: 'https://example.com/open-studio' },
    tested: { id: 'vase', title: 'Vase no. 4' },
    addedLateId: 'photo',
  },
};

/** A sitting's edits, given the page as it is by then. */
type Sitting = [daysAgo: number, edits: (page: Page) => PageCommand[]];

/** The edits that lead to a sample's page as it is today, oldest first. `blocks` and `layout` have their uploads' ids. */
export function pastOf(
  sample: Sample,
  blocks: Block[],
  layout: Partial<PageFields>,
  pictureId: string | null,
): Sitting[] {
  const story = STORIES[sample.username];
  if (!story) throw new Error(`${sample.username} has no past`);
  const { renamed, tested, addedLateId } = story;
  const today = (id: string) => blocks.find((block) => block.id === id) as LinkBlock;
  const atFirst = blocks
    .filter(({ id }) => id !== addedLateId)
    .map((block) => ({ ...block, ...[renamed, tested].find(({ id }) => id === block.id) }));

  return [
    [
      SAMPLE_DAYS,
      () => [
        ...atFirst.map((block) => ({ type: 'AddBlock' as const, block })),
        { type: 'ChangePicture', pictureId },
        // No handles on real platforms: they could be somebody's.
        { type: 'AddSocialLink', link: { id: 'sample-site', platform: 'website', username: 'example.com' } },
        { type: 'AddSocialLink', link: { id: 'sample-mail', platform: 'email', username: sampleEmail(sample) } },
        { type: 'UpdatePage', changes: { language: layout.language, isPublished: true } },
      ],
    ],
    [54, () => [{ type: 'UpdatePage', changes: { bio: sample.bio } }]],
    [
      47,
      () => [
        { type: 'ApplyTheme', themeId: sample.theme },
        { type: 'UpdatePage', changes: layout },
      ],
    ],
    [41, () => [{ type: 'StartTest', blockId: tested.id, aspect: 'title', b: today(tested.id).title }]],
    [
      21,
      () => [
        {
          type: 'UpdateBlock',
          blockId: renamed.id,
          changes: { title: today(renamed.id).title, url: today(renamed.id).url },
        },
      ],
    ],
    [13, ({ test }) => [{ type: 'EndTest', testId: test?.id ?? 0, kept: 'b' }]],
    [
      6,
      () => [
        { type: 'AddBlock', block: { ...today(addedLateId) } },
        { type: 'ArrangeBlocks', blockIds: blocks.map(({ id }) => id) },
      ],
    ],
  ];
}

export const sampleEmail = ({ username }: Sample) => `${username}@example.com`;

import { blankBlock, type Block } from '../blocks/block';
import { BLANK_FIELDS } from '../page/page-fields';
import type { PublicView } from '../page/public-view';
import { ARTWORK, type ArtworkName } from './artwork';
import type { Sample } from './samples';

export function sampleView(sample: Sample, now: number, theme = sample.theme): PublicView {
  const { username, displayName, bio, pictureId } = sample;
  return {
    ...BLANK_FIELDS,
    ...sample.layout,
    username,
    displayName,
    bio,
    pictureId,
    isVerified: false,
    isSample: false,
    theme: { id: theme, customSettings: {} },
    blocks: sample.blocks(now).map((block) => ({ ...blankBlock(block.kind, block.id), ...block }) as Block),
    socialLinks: sample.platforms.map((platform) => ({ id: platform, platform, url: 'https://example.com' })),
  };
}

/** For `pictureUrl`, where a sample is shown without having been stored. */
export const artworkUrl = (name: string) => `data:image/svg+xml,${encodeURIComponent(ARTWORK[name as ArtworkName]())}`;

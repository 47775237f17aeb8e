import type { Block } from '@domain/blocks/block';
import { labelOf, platformName } from '@domain/page/built-in-names';
import { platformOf } from '@domain/page/platforms';
import { say } from '@frontend/lib/language';

export const nameOfBlock = (block: Block) => say(labelOf(block));
export const nameOfPlatform = (id: string) => say(platformName(platformOf(id).label));

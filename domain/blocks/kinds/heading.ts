import { flag } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import type { BlockBase, Kind } from '../kind';
import { parseDescription, parseTitle } from '../rules';

export interface HeadingBlock extends BlockBase<'heading'> {
  title: string;
  description: string;
  /** Has no effect, but `/api/links` has always taken it. */
  isPinned: boolean;
}

export const HEADING: Kind<HeadingBlock> = {
  noun: msg.nounHeading,
  rank: 60,
  help: 'title is required.',
  defaults: { title: '', description: '', isPinned: false },
  rules: { title: parseTitle, description: parseDescription, isPinned: flag },
  nameOf: ({ title }) => title,
  targetsOf: () => [],
};

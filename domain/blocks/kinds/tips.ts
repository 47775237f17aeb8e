import { msg } from '@domain/messages/rule.generated';
import { takesTips } from '@domain/payments/payments';
import type { BlockBase, Kind } from '../kind';
import { parseDescription, parseTitle } from '../rules';

export interface TipsBlock extends BlockBase<'tips'> {
  title: string;
  description: string;
}

export const TIPS: Kind<TipsBlock> = {
  noun: msg.nounTips,
  rank: 58,
  help: 'title is required. It shows once an owner has said where tips go, with PUT /api/payments/tips.',
  defaults: { title: '', description: '' },
  rules: { title: parseTitle, description: parseDescription },
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title }) => [{ id, title, url: '' }],
  canBePaid: ({ tips }) => takesTips(tips),
};

import { AlignLeftOutlined } from '@ant-design/icons';
import type { TextBlock } from '@domain/blocks/kinds/text';
import type { BlockForm } from './block-form';
import { LongTextField, MARKDOWN_HINT } from './fields';

export const textForm: BlockForm<TextBlock> = {
  noun: 'Text',
  blurb: 'A few paragraphs, with links',
  Icon: AlignLeftOutlined,
  labels: { text: 'Text' },
  Fields: () => <LongTextField name="text" autoFocus rows={8} hint={MARKDOWN_HINT} />,
};

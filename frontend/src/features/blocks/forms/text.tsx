import { AlignLeftOutlined } from '@ant-design/icons';
import type { TextBlock } from '@domain/blocks/kinds/text';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { LongTextField, MARKDOWN_HINT } from './fields';

export const textForm: BlockForm<TextBlock> = {
  noun: t('Text'),
  blurb: t('A few paragraphs, with links'),
  Icon: AlignLeftOutlined,
  labels: { text: t('Text') },
  Fields: () => <LongTextField name="text" autoFocus rows={8} hint={MARKDOWN_HINT} />,
};

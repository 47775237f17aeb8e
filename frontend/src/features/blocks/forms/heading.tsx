import { FontSizeOutlined } from '@ant-design/icons';
import type { HeadingBlock } from '@domain/blocks/kinds/heading';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { TextField } from './fields';

export const headingForm: BlockForm<HeadingBlock> = {
  noun: t('Heading'),
  blurb: t('A title above a part of your page'),
  Icon: FontSizeOutlined,
  labels: { title: t('Title') },
  Fields: () => <TextField name="title" autoFocus placeholder={t('On tour')} />,
};

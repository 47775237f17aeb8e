import { FontSizeOutlined } from '@ant-design/icons';
import type { HeadingBlock } from '@domain/blocks/kinds/heading';
import type { BlockForm } from './block-form';
import { TextField } from './fields';

export const headingForm: BlockForm<HeadingBlock> = {
  noun: 'Heading',
  blurb: 'A title above a part of your page',
  Icon: FontSizeOutlined,
  labels: { title: 'Title' },
  Fields: () => <TextField name="title" autoFocus placeholder="On tour" />,
};

import { HeartOutlined } from '@ant-design/icons';
import type { TipsBlock } from '@domain/blocks/kinds/tips';
import { SetupNote } from '@frontend/features/payments/setup-note';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { TextField } from './fields';

export const tipsForm: BlockForm<TipsBlock> = {
  noun: t('Tip Jar'),
  blurb: t('Pix, SEPA, UPI, PayPal, Ko-fi and more'),
  Icon: HeartOutlined,
  labels: { title: t('Title'), description: t('Description') },
  Fields: () => (
    <>
      <TextField name="title" autoFocus placeholder={t('Buy me a coffee')} />
      <TextField name="description" isOptional />
      <SetupNote of="tips" />
    </>
  ),
  Summary: () => <SetupNote of="tips" />,
};

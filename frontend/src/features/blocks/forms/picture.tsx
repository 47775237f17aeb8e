import { PictureOutlined } from '@ant-design/icons';
import { Form } from 'antd';
import { PICTURE_SHAPES, type PictureBlock, RATIOS } from '@domain/blocks/kinds/picture';
import { loadImage, uploadUrl } from '@frontend/features/pictures/images';
import { t } from '@frontend/lib/language';
import { ThumbnailField } from '../thumbnail';
import type { BlockForm } from './block-form';
import { AddressField, choiceLabel, ChoiceField, Field, showPicture, TextField } from './fields';

export const pictureForm: BlockForm<PictureBlock> = {
  noun: t('Picture'),
  blurb: t('A photo or a poster'),
  Icon: PictureOutlined,
  labels: {
    pictureId: [t('Picture'), showPicture],
    alt: t('Alternative text'),
    caption: t('Caption'),
    url: t('Link'),
    shape: [t('Shape'), choiceLabel],
    ratio: t('Width over height'),
  },
  Fields,
};

function Fields() {
  const form = Form.useFormInstance();
  // The page keeps room for the picture by this, so that nothing moves when it arrives.
  async function measure(id: string): Promise<void> {
    const image = await loadImage(uploadUrl(id));
    const ratio = Number((image.naturalWidth / image.naturalHeight).toFixed(3));
    form.setFieldValue('ratio', Math.min(RATIOS.max, Math.max(RATIOS.min, ratio)));
  }
  return (
    <>
      <Field name="pictureId">
        <ThumbnailField label={t('Upload Picture')} onUploaded={measure} />
      </Field>
      <TextField name="alt" hint={t('What it shows, for people who cannot see it.')} />
      <TextField name="caption" isOptional />
      <AddressField name="url" isOptional />
      <ChoiceField name="shape" choices={PICTURE_SHAPES} />
    </>
  );
}

import { CustomerServiceOutlined } from '@ant-design/icons';
import { type FormInstance, Input } from 'antd';
import { useEffect } from 'react';
import { COVER_SIZES, type ReleaseBlock } from '@domain/blocks/kinds/release';
import { servicesOf } from '@domain/blocks/parts';
import { MomentInput } from '@frontend/features/page/moment-input';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { ThumbnailField } from '../thumbnail';
import { useEnrichment } from '../use-enrichment';
import type { BlockForm } from './block-form';
import { choiceLabel, ChoiceField, Field, showPicture, TextField, useValues } from './fields';

export const releaseForm: BlockForm<ReleaseBlock> = {
  noun: t('Release'),
  blurb: t('A cover, and every service that has it'),
  Icon: CustomerServiceOutlined,
  labels: {
    services: [t('Where to listen'), (urls) => urls.join('\n')],
    title: t('Title'),
    description: t('Description'),
    releaseAt: [t('Comes out'), (at) => formatMoment(at)],
    pictureId: [t('Cover'), showPicture],
    size: [t('Cover size'), choiceLabel],
  },
  Fields,
  Summary: ({ block }) => (
    <p>
      {servicesOf(block)
        .map(({ title }) => title)
        .join(', ') || t('No link yet')}
    </p>
  ),
};

function Fields({ block }: { block?: ReleaseBlock }) {
  const firstService = (form: FormInstance) => (form.getFieldValue('services') as string[])[0];
  const { status, enrich, inputProps } = useEnrichment(
    { title: 'title', pictureId: 'thumbnailId' },
    firstService,
    block?.services[0],
  );
  // Addresses that were pasted before the form opened.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only when it opens
  useEffect(() => void enrich(), []);
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  const { pictureId } = useValues<ReleaseBlock>();
  return (
    <>
      <Field
        name="services"
        hint={<span role="status">{status ?? t('One address on each line: Spotify, Apple Music, Bandcamp…')}</span>}
      >
        <AddressLines {...inputProps} />
      </Field>
      <TextField name="title" placeholder={t('Night Drive')} />
      <TextField name="description" isOptional placeholder={t('The new single, out now')} />
      <Field
        name="releaseAt"
        isOptional
        hint={
          sendsMail ? t('Until then it counts down, and fans can ask to be told.') : t('Until then it counts down.')
        }
      >
        <MomentInput />
      </Field>
      <Field name="pictureId" isOptional>
        <ThumbnailField label={t('Upload Cover')} />
      </Field>
      {pictureId && <ChoiceField name="size" choices={COVER_SIZES} />}
    </>
  );
}

interface LinesProps {
  id?: string;
  value?: string[];
  onChange?: (addresses: string[]) => void;
  onBlur: () => void;
  onPaste: () => void;
}

function AddressLines({ value = [], onChange, ...props }: LinesProps) {
  return (
    <Input.TextArea
      {...props}
      {...VERBATIM}
      autoFocus
      autoSize={{ minRows: 3, maxRows: 8 }}
      wrap="off"
      dir="ltr"
      placeholder={'open.spotify.com/album/…\nmusic.apple.com/album/…'}
      value={value.join('\n')}
      onChange={({ target }) => onChange?.(target.value.split(/\s/))}
    />
  );
}

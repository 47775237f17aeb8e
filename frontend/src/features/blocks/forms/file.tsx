import { FilePdfOutlined } from '@ant-design/icons';
import type { FileBlock } from '@domain/blocks/kinds/file';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { DescriptionField, Field, TextField } from './fields';
import { PDF_HINT, PdfField, showPdf } from './pdf-field';

export const fileForm: BlockForm<FileBlock> = {
  noun: t('File'),
  blurb: t('A PDF to download'),
  Icon: FilePdfOutlined,
  labels: { fileId: ['PDF', showPdf], title: t('Title'), description: t('Description') },
  Fields: () => (
    <>
      <Field name="fileId" hint={PDF_HINT}>
        <PdfField />
      </Field>
      <TextField name="title" placeholder={t('Press kit')} />
      <DescriptionField />
    </>
  ),
  Summary: ({ block }) => !block.fileId && <p>{t('Its PDF was deleted, so visitors do not see this.')}</p>,
};

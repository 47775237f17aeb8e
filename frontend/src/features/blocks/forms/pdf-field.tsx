import { Alert, Button, Form } from 'antd';
import { useState } from 'react';
import { MAX_TITLE_LENGTH } from '@domain/blocks/rules';
import { formatBytes, LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { shorten } from '@domain/text';
import { useFieldWork } from '@frontend/features/links/form-dialog';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { ChooseFile } from '@frontend/lib/ui/choose-file';

export const PDF_HINT = t('Up to {size}.', { size: formatBytes(LIMITS.fileBytes) });
export const showPdf = () => t('An uploaded PDF');

interface Props {
  value?: string | null;
  onChange?: (id: string | null) => void;
  isRemovable?: boolean;
}

export function PdfField({ value, onChange, isRemovable }: Props) {
  const form = Form.useFormInstance();
  const [upload] = endpoints.useFilesUploadMutation();
  const [name, setName] = useState(t('A PDF is attached'));
  const choice = useFieldWork(async (file) => {
    if (file.size > LIMITS.fileBytes)
      throw invalid('file_too_large', msg.fileTooLarge({ limit: formatBytes(LIMITS.fileBytes) }));
    onChange?.((await upload(file).unwrap()).id);
    setName(file.name);
    if (!form.getFieldValue('title'))
      form.setFieldValue('title', shorten(file.name.replace(/\.pdf$/i, ''), MAX_TITLE_LENGTH));
  }, t('The file could not be uploaded. Please try again.'));
  return (
    <div className="row" style={{ overflowWrap: 'anywhere' }}>
      <ChooseFile
        label={value ? t('Change') : t('Upload PDF')}
        accept="application/pdf,.pdf"
        isBusy={choice.isSubmitting}
        onChoose={choice.submit}
      />
      {value && <span>{name}</span>}
      {value && isRemovable && (
        <Button type="text" onClick={() => onChange?.(null)}>
          {t('Remove')}
        </Button>
      )}
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}

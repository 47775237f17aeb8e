import { ImportOutlined } from '@ant-design/icons';
import { t } from '@frontend/lib/language';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { ImportDialog } from './import-dialog';

export function ImportButton({ type }: { type?: 'primary' }) {
  return (
    <DialogButton label={t('Import Links')} type={type} icon={<ImportOutlined aria-hidden />}>
      {(close) => <ImportDialog onClose={close} />}
    </DialogButton>
  );
}

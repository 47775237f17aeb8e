import { ImportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { t } from '@frontend/lib/language';
import { useDialog } from '@frontend/lib/use-dialog';
import { ImportDialog } from './import-dialog';

export function ImportButton({ type }: { type?: 'primary' }) {
  const dialog = useDialog<true>();
  return (
    <>
      <Button type={type} icon={<ImportOutlined aria-hidden />} onClick={() => dialog.open(true)}>
        {t('Import Links')}
      </Button>
      {dialog.subject && <ImportDialog onClose={dialog.close} />}
    </>
  );
}

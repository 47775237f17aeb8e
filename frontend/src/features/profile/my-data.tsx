import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import { useDownload } from '@frontend/lib/download';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Panel } from '@frontend/lib/ui/layout';
import { useMyPages } from '../my-pages/use-my-pages';
import { DeleteAccountForm } from './delete-account-form';

export function MyData() {
  const { download, isDownloading } = useDownload();
  const [isDeleting, setDeleting] = useState(false);
  const description = useMyPages().isPersonal
    ? 'Your page, its history, statistics and pictures are yours to take or erase.'
    : 'Download the data of your account and its pages, or erase your account.';
  return (
    <Panel title="Your Data" description={description}>
      <div className="row">
        <Button
          icon={<DownloadOutlined aria-hidden />}
          loading={isDownloading}
          onClick={() => download({ url: 'account/export', fileName: 'linkfold-data.zip' })}
        >
          Download My Data
        </Button>
        <Button danger onClick={() => setDeleting(true)}>
          Delete My Account
        </Button>
      </div>
      <Dialog open={isDeleting} title="Delete your account?" onClose={() => setDeleting(false)}>
        <DeleteAccountForm />
      </Dialog>
    </Panel>
  );
}

import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import { useDownload } from '../../lib/download';
import { ifAlreadyDone } from '../../lib/failure';
import { Dialog } from '../../lib/ui/dialog';
import { Form } from '../../lib/ui/form';
import { Panel } from '../../lib/ui/layout';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from '../auth/auth-api';
import { PasswordField } from '../auth/fields';
import { useLeave } from '../auth/use-sign-out';

export function MyData() {
  const { download, isDownloading } = useDownload();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Panel title="Your Data" description="Your page, its history, statistics and pictures are yours to take or erase.">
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
        <DeleteForm />
      </Dialog>
    </Panel>
  );
}

function DeleteForm() {
  const leave = useLeave();
  const [deleteAccount] = authApi.useDeleteAccountMutation();
  const submission = useSubmit(
    (values: { password: string }) =>
      leave(
        () =>
          deleteAccount(values)
            .unwrap()
            .catch(ifAlreadyDone(['unauthenticated'], () => null)),
        { title: 'Account deleted' },
      ),
    'Your account could not be deleted. Please try again.',
  );
  return (
    <Form name="delete" submission={submission} initialValues={{ password: '' }}>
      <p style={{ marginBottom: 16 }}>
        Your page, links, statistics and pictures are erased for good, and anyone can take your username. This cannot be
        undone.
      </p>
      <PasswordField name="password" label="Your Password" />
      <Button danger type="primary" htmlType="submit" block loading={submission.isSubmitting}>
        Delete Everything
      </Button>
    </Form>
  );
}

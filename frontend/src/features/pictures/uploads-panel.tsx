import { Button, Popconfirm } from 'antd';
import { useState } from 'react';
import type { Upload, UploadStatus } from '../../../../domain/api/pictures';
import { formatBytes } from '../../../../domain/limits';
import { smallPicturePath } from '../../../../domain/page/picture';
import { reasonFor } from '../../lib/api';
import { BASE_PATH } from '../../lib/base-path';
import { plural } from '../../lib/format';
import { toast, toastFailure } from '../../lib/toast/toast';
import { Panel } from '../../lib/ui/layout';
import { picturesApi } from './pictures-api';
import styles from './pictures.module.css';

const STATUS_LABELS: Record<UploadStatus, string> = {
  onPage: 'On your page',
  inHistory: 'Only in History',
  unused: 'Never used',
};

const sizeOf = (bytes: number) => formatBytes(Math.max(bytes, 1024));

export function UploadsPanel() {
  const { data } = picturesApi.useUploadsQuery(undefined, { refetchOnMountOrArgChange: true });
  const [isOpen, setOpen] = useState(false);
  if (!data?.items.length) return null;

  const spare = data.items.filter(({ status }) => status !== 'onPage');
  return (
    <Panel
      title="Uploads"
      description={`${plural(data.items.length, 'picture')}, using ${sizeOf(data.usedBytes)} of ${sizeOf(data.quotaBytes)}.`}
      actions={
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Hide Uploads' : 'Show Uploads'}
        </Button>
      }
    >
      {isOpen && (
        <>
          <p className="muted">A picture that you never use is deleted after a day. One that is on your page stays.</p>
          <ul className={styles.uploads}>
            {data.items.map((upload, index) => (
              <li key={upload.id}>
                <img src={BASE_PATH + smallPicturePath(upload.id)} alt={`Picture ${index + 1}`} loading="lazy" />
                <span>{STATUS_LABELS[upload.status]}</span>
                <span className="muted">{sizeOf(upload.bytes)}</span>
                {upload.status !== 'onPage' && (
                  <DeleteButton uploads={[upload]} label="Delete" name={`Delete picture ${index + 1}`} />
                )}
              </li>
            ))}
          </ul>
          {spare.length > 1 && (
            <div>
              <DeleteButton uploads={spare} label={`Delete All ${spare.length} Not on Your Page`} />
            </div>
          )}
        </>
      )}
    </Panel>
  );
}

function DeleteButton({ uploads, label, name }: { uploads: Upload[]; label: string; name?: string }) {
  const [freeUploads, { isLoading }] = picturesApi.useFreeUploadsMutation();
  const pictures = plural(uploads.length, 'picture');

  async function free(): Promise<void> {
    const { error } = await freeUploads(uploads.map(({ id }) => id));
    if (error) toastFailure('Deleting Not Confirmed', reasonFor(error) ?? 'No answer came. It is safe to try again.');
    else toast({ title: `${pictures} deleted` });
  }

  const isInHistory = uploads.some(({ status }) => status === 'inHistory');
  return (
    <Popconfirm
      title={`Delete ${pictures} for good?`}
      description={isInHistory && `Earlier versions go without ${uploads.length === 1 ? 'it' : 'them'}.`}
      okText="Delete"
      okButtonProps={{ danger: true, autoFocus: true }}
      onConfirm={() => void free()}
    >
      <Button danger loading={isLoading} aria-label={name}>
        {label}
      </Button>
    </Popconfirm>
  );
}

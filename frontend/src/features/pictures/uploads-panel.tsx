import { FilePdfOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import type { Upload, UploadStatus } from '@domain/api/pictures';
import { formatBytes } from '@domain/limits';
import { inWords } from '@domain/text';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { plural } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { Panel } from '@frontend/lib/ui/layout';
import { smallUploadUrl } from './images';
import styles from './pictures.module.css';

const STATUS_LABELS: Record<UploadStatus, string> = {
  onPage: t('On your page'),
  inHistory: t('Only in History'),
  unused: t('Never used'),
};

const sizeOf = (bytes: number) => formatBytes(Math.max(bytes, 1024));

function countOf(uploads: Upload[]): string {
  const counts = (['picture', 'file'] as const).map(
    (type) => [uploads.filter((upload) => upload.type === type).length, type] as const,
  );
  return inWords(counts.filter(([count]) => count > 0).map(([count, type]) => plural(count, type)));
}

export function UploadsPanel() {
  const { data } = endpoints.usePicturesListQuery(undefined, FRESH);
  const [isOpen, setOpen] = useState(false);
  const [deleting, setDeleting] = useState<Upload[]>();
  if (!data?.items.length) return null;

  const spare = data.items.filter(({ status }) => status !== 'onPage');
  return (
    <Panel
      title={t('Uploads')}
      description={`${countOf(data.items)}, using ${sizeOf(data.usedBytes)} of ${sizeOf(data.quotaBytes)}.`}
      actions={
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('Hide Uploads') : t('Show Uploads')}
        </Button>
      }
    >
      {isOpen && (
        <>
          <p className="muted">
            {t('An upload that you never use is deleted after a day. One that is on your page stays.')}
          </p>
          <ul className={styles.uploads}>
            {data.items.map((upload, index) => (
              <li key={upload.id}>
                {upload.type === 'file' ? (
                  <FilePdfOutlined aria-label={`File ${index + 1}`} />
                ) : (
                  <img src={smallUploadUrl(upload.id)} alt={`Picture ${index + 1}`} loading="lazy" />
                )}
                <span>{STATUS_LABELS[upload.status]}</span>
                <span className="muted">{sizeOf(upload.bytes)}</span>
                {upload.status !== 'onPage' && (
                  <Button
                    danger
                    aria-label={`Delete ${upload.type} ${index + 1}`}
                    onClick={() => setDeleting([upload])}
                  >
                    {t('Delete')}
                  </Button>
                )}
              </li>
            ))}
          </ul>
          {spare.length > 1 && (
            <div>
              <Button danger onClick={() => setDeleting(spare)}>
                Delete All {spare.length} Not on Your Page
              </Button>
            </div>
          )}
        </>
      )}
      {deleting && <DeleteDialog uploads={deleting} onClose={() => setDeleting(undefined)} />}
    </Panel>
  );
}

function DeleteDialog({ uploads, onClose }: { uploads: Upload[]; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const [freeUpload] = endpoints.usePicturesFreeMutation();
  const pictures = countOf(uploads);
  async function free(): Promise<void> {
    try {
      for (const { id } of uploads) await freeUpload(id).unwrap();
    } finally {
      // Once, and not after each of them.
      dispatch(endpoints.util.invalidateTags(['uploads']));
    }
    toast({ title: `${pictures} deleted` });
  }

  const isInHistory = uploads.some(({ status }) => status === 'inHistory');
  return (
    <ConfirmDialog
      title={`Delete ${pictures} for good?`}
      okText={t('Delete')}
      fallback={t('Deleting failed. Please try again.')}
      onConfirm={free}
      onClose={onClose}
    >
      <p>
        Your page stays as it is.
        {isInHistory && ` Earlier versions in History will go without ${uploads.length === 1 ? 'it' : 'them'}.`}
      </p>
    </ConfirmDialog>
  );
}

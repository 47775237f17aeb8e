import { FilePdfOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import type { Upload, UploadStatus } from '@domain/api/pictures';
import { formatBytes } from '@domain/limits';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { say, t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { Panel } from '@frontend/lib/ui/layout';
import { smallUploadUrl } from './images';
import styles from './pictures.module.css';

const isSpare = ({ status }: { status: UploadStatus }) => status === 'inHistory' || status === 'unused';

const STATUS_LABELS: Record<UploadStatus, string> = {
  onPage: t('On your page'),
  sold: t('Kept for its buyers'),
  promoted: t('Kept for a promotion'),
  promised: t('Kept for new subscribers'),
  inHistory: t('Only in History'),
  unused: t('Never used'),
};

const sizeOf = (bytes: number) => formatBytes(Math.max(bytes, 1024));

function countOf(uploads: Upload[]): string {
  const pictures = uploads.filter(({ type }) => type === 'picture').length;
  const files = uploads.length - pictures;
  return say([
    ...(pictures > 0 ? [t('{count, plural, one {# picture} other {# pictures}}', { count: pictures })] : []),
    ...(files > 0 ? [t('{count, plural, one {# file} other {# files}}', { count: files })] : []),
  ]);
}

export function UploadsPanel() {
  const { data } = endpoints.usePicturesListQuery(undefined, FRESH);
  const [isOpen, setOpen] = useState(false);
  const [deleting, setDeleting] = useState<Upload[]>();
  if (!data?.items.length) return null;

  const spare = data.items.filter(isSpare);
  return (
    <Panel
      title={t('Uploads')}
      description={t('{uploads}, using {used} of {quota}.', {
        uploads: countOf(data.items),
        used: sizeOf(data.usedBytes),
        quota: sizeOf(data.quotaBytes),
      })}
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
          <ul className={`plain-list ${styles.uploads}`}>
            {data.items.map((upload, index) => (
              <li key={upload.id}>
                {upload.type === 'file' ? (
                  <FilePdfOutlined aria-label={t('File {number}', { number: index + 1 })} />
                ) : (
                  <img
                    src={smallUploadUrl(upload.id)}
                    alt={t('Picture {number}', { number: index + 1 })}
                    loading="lazy"
                  />
                )}
                <span>{STATUS_LABELS[upload.status]}</span>
                <span className="muted">{sizeOf(upload.bytes)}</span>
                {(isSpare(upload) || upload.status === 'promised') && (
                  <Button
                    danger
                    aria-label={t('{type, select, file {Delete file {number}} other {Delete picture {number}}}', {
                      type: upload.type,
                      number: index + 1,
                    })}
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
                {t('Delete All {count, number} Not on Your Page', { count: spare.length })}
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
    toast({ title: t('{uploads} deleted', { uploads: pictures }) });
  }

  const isInHistory = uploads.some(({ status }) => status !== 'unused');
  return (
    <ConfirmDialog
      title={t('Delete {uploads} for good?', { uploads: pictures })}
      okText={t('Delete')}
      fallback={t('Deleting failed. Please try again.')}
      onConfirm={free}
      onClose={onClose}
    >
      <p>
        {t('Your page stays as it is.')}{' '}
        {isInHistory &&
          t(
            '{count, plural, one {Earlier versions in History will go without it.} other {Earlier versions in History will go without them.}}',
            { count: uploads.length },
          )}
      </p>
    </ConfirmDialog>
  );
}

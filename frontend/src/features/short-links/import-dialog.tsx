import { Alert, Button } from 'antd';
import { useState } from 'react';
import type { ShortLinkImport } from '@domain/api/short-links';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ChooseFile } from '@frontend/lib/ui/choose-file';
import { Dialog } from '@frontend/lib/ui/dialog';
import { useSubmit } from '@frontend/lib/use-submit';

const FAILED = t('The import failed. Please try again: nothing is ever added twice.');

export function ImportShortLinksDialog({ onClose }: { onClose: () => void }) {
  const [send] = endpoints.useShortLinksImportMutation();
  const [preview, setPreview] = useState<ShortLinkImport & { file: File }>();
  const reading = useSubmit(async (file: File) => {
    setPreview(undefined);
    setPreview({ file, ...(await send({ apply: 'false', body: file }).unwrap()) });
  }, FAILED);
  const applying = useSubmit(async (file: File, isStillOpen) => {
    await send({ apply: 'true', body: file }).unwrap();
    toast({ title: t('Import complete') });
    if (isStillOpen()) onClose();
  }, FAILED);
  const error = reading.error ?? applying.error;
  function choose(file: File): void {
    applying.clearError();
    reading.submit(file);
  }

  return (
    <Dialog title={t('Import Short Links')} onClose={onClose}>
      <div className="stack">
        <p className="muted">
          {t('A CSV from Bitly or Shlink. Each link keeps its ending, and its past clicks stay behind.')}
        </p>
        <div className="row as-typed">
          <ChooseFile label={t('Choose a File')} isBusy={reading.isSubmitting} onChoose={choose} />
          {preview?.file.name}
        </div>
        {error && <Alert type="error" showIcon title={error} />}
        {preview && (
          <>
            <ul role="status" style={{ paddingInlineStart: 18 }}>
              <li>{t('To be added: {count, number}', { count: preview.added })}</li>
              {preview.known > 0 && <li>{t('Already there: {count, number}', { count: preview.known })}</li>}
              {preview.skipped > 0 && <li>{t('Left out: {count, number}', { count: preview.skipped })}</li>}
              {preview.problems.map(({ line, reason }) => (
                <li key={line + reason} className="muted">
                  {t('Line {line}: {reason}', { line, reason })}
                </li>
              ))}
            </ul>
            <Button
              type="primary"
              disabled={preview.added === 0}
              loading={applying.isSubmitting}
              onClick={() => applying.submit(preview.file)}
            >
              {t('Import These')}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}

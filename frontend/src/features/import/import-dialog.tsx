import { Alert, Button, Checkbox, Input, Modal } from 'antd';
import { useState } from 'react';
import { PICTURE_NOT_COPIED, type ImportPreview } from '../../../../domain/api/import';
import { unreadable } from '../../../../domain/import/incoming';
import { formatBytes, LIMITS } from '../../../../domain/limits';
import { counted } from '../../../../domain/text';
import { api } from '../../lib/api';
import { toast } from '../../lib/toast/toast';
import { ChooseFile } from '../../lib/ui/choose-file';
import { VERBATIM } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { useRestore } from '../history/history-api';
import { Preview, summaryOf } from './import-preview';

interface ImportRequest {
  file: Blob;
  apply: boolean;
  profile: 'fill' | 'replace';
}

const importApi = api.injectEndpoints({
  endpoints: (build) => ({
    import: build.mutation<ImportPreview, ImportRequest>({
      query: ({ file, ...params }) => ({
        method: 'POST',
        url: 'import',
        params,
        headers: { 'content-type': 'application/octet-stream' },
        body: file,
        timeout: 120_000,
      }),
      invalidatesTags: (_answer, _error, { apply }) => (apply ? ['Page'] : []),
    }),
  }),
});

const SOURCES = [
  ['Linktree', 'open your public page, and save it as “Webpage, HTML only”.'],
  ['LinkStack', 'export your data from your account settings.'],
  ['Linkfold', 'the ZIP from Download My Data, or the page.json in it.'],
  ['A spreadsheet', 'CSV or TSV, with a column of addresses.'],
];

export default function ImportDialog({ onClose }: { onClose: () => void }) {
  const [send] = importApi.useImportMutation();
  const restore = useRestore();
  const [pasted, setPasted] = useState('');
  const [shown, setShown] = useState<{ request: ImportRequest; preview: ImportPreview }>();

  const submission = useSubmit(async (request: ImportRequest) => {
    if (request.file.size > LIMITS.importBytes)
      throw unreadable(`That is too large: the limit is ${formatBytes(LIMITS.importBytes)}`);
    const preview = await send(request).unwrap();
    if (!request.apply) return setShown({ request, preview });
    const lost = preview.adjusted.filter(({ reason }) => reason === PICTURE_NOT_COPIED).length;
    const note = lost > 0 ? ` ${counted(lost, 'picture')} could not be copied.` : '';
    const undo = { label: 'Undo', run: () => void restore(preview.undoVersion ?? preview.version) };
    toast({ title: 'Import complete', description: `Added ${summaryOf(preview) || 'nothing'}.${note}`, action: undo });
    onClose();
  }, 'The import failed. Please try again: nothing is ever added twice.');

  const { submit, isSubmitting } = submission;
  const look = (file: Blob) => submit({ file, apply: false, profile: 'fill' });
  const goBack = () => {
    submission.clearError();
    setShown(undefined);
  };

  return (
    <Modal open title="Import Links" footer={null} onCancel={onClose} mask={{ closable: false }} style={{ top: '6vh' }}>
      <div className="stack" style={{ marginTop: 16 }}>
        {submission.error && <Alert type="error" showIcon title={submission.error} />}
        {shown ? (
          <>
            <Preview preview={shown.preview} />
            {(shown.preview.keeps.length > 0 || shown.request.profile === 'replace') && (
              <Checkbox
                checked={shown.request.profile === 'replace'}
                onChange={({ target }) => submit({ ...shown.request, profile: target.checked ? 'replace' : 'fill' })}
              >
                Replace my own profile with the file's
              </Checkbox>
            )}
            <div className="row" style={{ justifyContent: 'end' }}>
              <Button onClick={goBack}>Back</Button>
              <Button
                type="primary"
                autoFocus
                disabled={!summaryOf(shown.preview)}
                loading={isSubmitting}
                onClick={() => submit({ ...shown.request, apply: true })}
              >
                Add to My Page
              </Button>
            </div>
          </>
        ) : (
          <>
            <ul className="muted" style={{ margin: 0, paddingLeft: 18 }}>
              {SOURCES.map(([name, how]) => (
                <li key={name}>
                  <strong>{name}:</strong> {how}
                </li>
              ))}
            </ul>
            <div>
              <ChooseFile label="Choose a File" isBusy={isSubmitting} onChoose={look} />
            </div>
            <label>
              Or paste addresses, one on each line
              <Input.TextArea
                rows={4}
                value={pasted}
                onChange={({ target }) => setPasted(target.value)}
                placeholder={'https://example.com/listen\nTour dates https://example.com/tour'}
                {...VERBATIM}
              />
            </label>
            <div className="row" style={{ justifyContent: 'end' }}>
              <Button onClick={onClose}>Cancel</Button>
              <Button
                type="primary"
                disabled={!pasted.trim()}
                loading={isSubmitting}
                onClick={() => look(new Blob([pasted]))}
              >
                Preview Import
              </Button>
            </div>
          </>
        )}
      </div>
    </Modal>
  );
}

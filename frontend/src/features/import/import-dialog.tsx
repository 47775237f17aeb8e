import { nanoid } from '@reduxjs/toolkit';
import { Alert, Button, Checkbox, Input } from 'antd';
import { type ReactNode, useEffect, useState } from 'react';
import { type ImportAnswers, type ImportPreview } from '@domain/api/import';
import { formatBytes, LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ChooseFile } from '@frontend/lib/ui/choose-file';
import { Dialog } from '@frontend/lib/ui/dialog';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useUnsaved } from '@frontend/lib/unsaved/store';
import { useSubmit } from '@frontend/lib/use-submit';
import type { Adding } from '../editor/sheet-subject';
import { useEdit } from '../page/use-edit';
import { Preview, summaryOf } from './import-preview';
import { Questions } from './import-questions';

interface Choices {
  file: Blob;
  profile: 'fill' | 'replace';
  answers?: ImportAnswers;
}

interface Shown {
  choices: Choices;
  preview: ImportPreview;
  /** The idempotency key, shared by all attempts to apply this preview. */
  actionId: string;
}

const paramsOf = ({ profile, answers }: Choices) => ({ profile, answers: answers && JSON.stringify(answers) });

const strong = (name: string) => ({ name: <strong>{name}</strong> });

const SOURCES = [
  rich('{name} open your public page, and save it as “Webpage, HTML only”.', strong(t('Linktree:'))),
  rich('{name} export your data from your account settings.', strong(t('LinkStack:'))),
  rich('{name} Excel (.xlsx), CSV or TSV, with a column of addresses.', strong(t('A spreadsheet:'))),
];

const RARER_SOURCES = [
  rich('{name} the ZIP from Download My Data, or the page.json in it.', strong(t('Linkfold:'))),
  rich('{name} export them from your browser.', strong(t('Bookmarks:'))),
  rich('{name} such as LittleLink: save it as “Webpage, HTML only”.', strong(t('Any other page of links:'))),
];

const EXAMPLE_LINES = `https://example.com/listen\n${t('Tour dates')} https://example.com/tour`;

interface Props extends Adding {
  /** Already pasted elsewhere, so it is previewed at once. */
  text?: string;
  onClose: () => void;
}

export function ImportDialog({ text = '', beforeId, onAdded, onClose }: Props) {
  const [previewImport] = endpoints.useImportPreviewMutation();
  const { save, undoFor } = useEdit();
  const [pasted = text, setPasted] = useUnsaved<string>(`import/${text}`);
  const [shown, setShown] = useState<Shown>();
  const [isFromFile, setFromFile] = useState(false);

  async function show(choices: Choices): Promise<void> {
    if (choices.file.size > LIMITS.importBytes) {
      throw invalid('import_unreadable', msg.fileTooLarge({ limit: formatBytes(LIMITS.importBytes) }));
    }
    const preview = await previewImport({ ...paramsOf(choices), body: choices.file }).unwrap();
    setShown({ choices, preview, actionId: nanoid() });
  }

  async function add({ choices, preview, actionId }: Shown): Promise<void> {
    const params = { apply: true, beforeId, ...paramsOf(choices) };
    const request = { method: 'POST', url: 'import', params, body: choices.file };
    const answer = (await save(request, actionId)) as ImportPreview | undefined;
    // A retry reports nothing added, so the counts then come from the preview.
    const added = answer && summaryOf(answer) ? answer : preview;
    const values = { summary: summaryOf(added), lost: added.picturesLost };
    const description =
      values.lost > 0
        ? t('Added {summary}. {lost, plural, one {# picture} other {# pictures}} could not be copied.', values)
        : t('Added {summary}.', values);
    toast({ title: t('Import complete'), description, action: undoFor(actionId) });
  }

  const submission = useSubmit(async (step: Choices | Shown, isStillOpen) => {
    if ('file' in step) return show(step);
    await add(step);
    // A chosen file is not what was typed.
    if (!(step.choices.file instanceof File)) setPasted(undefined);
    onAdded?.();
    if (isStillOpen()) onClose();
  }, t('The import failed. Please try again: nothing is ever added twice.'));
  const { submit, isSubmitting } = submission;
  function look(file: Blob): void {
    setFromFile(file instanceof File);
    submit({ file, profile: 'fill' });
  }
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only when it opens
  useEffect(() => void (text && submit({ file: new Blob([text]), profile: 'fill' })), []);
  const goBack = () => {
    submission.clearError();
    setShown(undefined);
  };

  return (
    <Dialog title={t('Import Links')} onClose={onClose} mask={{ closable: false }}>
      <div className="stack" style={{ marginTop: 16 }}>
        {submission.error && <Alert type="error" showIcon title={submission.error} />}
        {shown ? (
          <>
            <Questions
              questions={shown.preview.questions}
              isBusy={isSubmitting}
              onAnswer={(answer) => submit({ ...shown.choices, answers: { ...shown.choices.answers, ...answer } })}
            />
            <Preview preview={shown.preview} />
            {(shown.preview.keeps.length > 0 || shown.choices.profile === 'replace') && (
              <Checkbox
                checked={shown.choices.profile === 'replace'}
                onChange={({ target }) => submit({ ...shown.choices, profile: target.checked ? 'replace' : 'fill' })}
              >
                {t("Replace my own profile with the file's")}
              </Checkbox>
            )}
            <div className="row" style={{ justifyContent: 'end' }}>
              <Button onClick={goBack}>{t('Back')}</Button>
              <Button
                type="primary"
                autoFocus
                disabled={!summaryOf(shown.preview)}
                loading={isSubmitting}
                onClick={() => submit(shown)}
              >
                {t('Add to My Page')}
              </Button>
            </div>
          </>
        ) : (
          <>
            <Sources sources={SOURCES} />
            <details>
              <summary className="muted">{t('Bookmarks and other files')}</summary>
              <Sources sources={RARER_SOURCES} />
            </details>
            <div>
              <ChooseFile
                label={t('Choose a File')}
                isBusy={isSubmitting && isFromFile}
                disabled={isSubmitting && !isFromFile}
                onChoose={look}
              />
            </div>
            <label>
              {t('Or paste addresses, one on each line')}
              <Input.TextArea
                rows={4}
                value={pasted}
                onChange={({ target }) => setPasted(target.value)}
                dir="ltr"
                placeholder={EXAMPLE_LINES}
                {...VERBATIM}
              />
            </label>
            <div className="row" style={{ justifyContent: 'end' }}>
              <Button
                onClick={() => {
                  setPasted(undefined);
                  onClose();
                }}
              >
                {t('Cancel')}
              </Button>
              <Button
                type="primary"
                disabled={!pasted.trim() || (isSubmitting && isFromFile)}
                loading={isSubmitting && !isFromFile}
                onClick={() => look(new Blob([pasted]))}
              >
                {t('Preview Import')}
              </Button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

function Sources({ sources }: { sources: ReactNode[] }) {
  return (
    <ul className="muted" style={{ margin: 0, paddingInlineStart: 18 }}>
      {sources.map((source, index) => (
        <li key={index}>{source}</li>
      ))}
    </ul>
  );
}

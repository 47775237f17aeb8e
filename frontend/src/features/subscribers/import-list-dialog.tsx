import { Form as AntForm, Checkbox, Input } from 'antd';
import { useState } from 'react';
import type { ListImportOutcome } from '@domain/api/subscribers';
import { parseImportConsent } from '@domain/subscribers/signup';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ChooseFile } from '@frontend/lib/ui/choose-file';
import { Dialog } from '@frontend/lib/ui/dialog';
import { checkWith, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';

interface Values {
  addresses: string;
  consent: string;
  hasAgreed: boolean;
}

const linesOf = ({ added, asked, known, left, invalid, invalidLines }: ListImportOutcome) =>
  [
    asked > 0
      ? t('To be asked by mail to confirm: {count, number}', { count: asked })
      : t('To be added: {count, number}', { count: added }),
    known > 0 && t('Already on your list, or listed twice: {count, number}', { count: known }),
    left > 0 && t('Left out, as they left or never confirmed: {count, number}', { count: left }),
    invalid > 0 &&
      t('Without a valid address: {count, number}, in these lines: {lines}', {
        count: invalid,
        lines: invalidLines.join(', ') + (invalid > invalidLines.length ? '…' : ''),
      }),
  ].filter((line) => line !== false);

/** The first submit only counts. The second, with nothing changed, imports. */
export function ImportListDialog({ onClose }: { onClose: () => void }) {
  const [importList] = endpoints.useSubscribersImportMutation();
  const [file, setFile] = useState<File>();
  const [counted, setCounted] = useState<ListImportOutcome>();
  const submission = useSubmit(async ({ addresses, consent }: Values, isStillOpen) => {
    const outcome = await importList({
      consent,
      apply: counted ? 'true' : 'false',
      body: file ?? new Blob([addresses]),
    }).unwrap();
    if (!counted) return setCounted(outcome);
    toast({ title: t('Import complete') });
    if (isStillOpen()) onClose();
  }, t('The import failed. Please try again: nothing is ever added twice.'));
  const choose = (chosen: File) => (setFile(chosen), setCounted(undefined), submission.clearError());
  return (
    <Dialog title={t('Import a List')} onClose={onClose}>
      <Form<Values>
        name="import-list"
        submission={submission}
        onlyPreviews={!counted}
        initialValues={{ addresses: '', consent: '', hasAgreed: false }}
        onEdit={() => setCounted(undefined)}
      >
        <AntForm.Item extra={t('A CSV from Mailchimp, Substack or a spreadsheet')}>
          <div className="row as-typed">
            <ChooseFile label={t('Choose a File')} isBusy={false} onChoose={choose} />
            {file?.name}
          </div>
        </AntForm.Item>
        <AntForm.Item name="addresses" label={t('Or paste addresses, one on each line')} hidden={file !== undefined}>
          <Input.TextArea rows={3} dir="ltr" {...VERBATIM} />
        </AntForm.Item>
        <AntForm.Item
          name="consent"
          label={t('How did they agree to get your mail?')}
          extra={t('It is recorded with each address.')}
          rules={ruleOf(parseImportConsent)}
        >
          <Input dir="auto" placeholder={t('In the form on my old website')} />
        </AntForm.Item>
        <AntForm.Item
          name="hasAgreed"
          valuePropName="checked"
          rules={checkWith((isChecked) => !isChecked && t('Import only people who asked for your mail.'))}
        >
          <Checkbox>{t('Each of them asked to get my mail')}</Checkbox>
        </AntForm.Item>
        <ul role="status" style={{ paddingInlineStart: 18 }}>
          {counted && linesOf(counted).map((line) => <li key={line}>{line}</li>)}
        </ul>
        <Submit label={counted ? t('Import These') : t('Preview Import')} block />
      </Form>
    </Dialog>
  );
}

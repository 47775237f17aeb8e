import { Form as AntForm, Button, Input, Select, Skeleton } from 'antd';
import { useRef, useState } from 'react';
import type { MailingFields } from '@domain/api/mailings';
import { changedFields } from '@domain/changes';
import { fitsInMail } from '@domain/mailings/mail-card';
import { MAX_MAILING_BLOCKS, parseLegalLine, parseMailingText, parseSubject } from '@domain/mailings/mailing';
import { namesIn, pick } from '@frontend/lib/conflicts';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useActionId } from '@frontend/lib/use-action-id';
import { useIsStillOpen } from '@frontend/lib/use-is-still-open';
import { useSubmit } from '@frontend/lib/use-submit';
import { MARKDOWN_HINT } from '../blocks/forms/fields';
import { nameOfBlock } from '../page/names';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import styles from './mailings.module.css';
import { SendDialog } from './send-dialog';
import { usePreview } from './use-preview';

type Step = 'save' | 'test' | 'send';

interface Props extends PageProps {
  /** Absent until it has been saved. */
  draftId?: string;
  /** The mailing that a new one starts from. */
  copyId?: string;
  start: MailingFields;
  onCreated: (id: string) => void;
  onClose: () => void;
}

const fieldsOf = ({ subject, text, blockIds, formId, legalLine, allowsReplies }: MailingFields) => ({
  subject,
  text,
  blockIds,
  formId,
  legalLine,
  allowsReplies,
});

export function MailingEditor({ page, draftId, copyId, start, onCreated, onClose }: Props) {
  const [form] = AntForm.useForm<MailingFields>();
  const [initialValues] = useState(fieldsOf(start));
  const values = { ...initialValues, ...AntForm.useWatch((all: MailingFields) => all, { form, preserve: true }) };
  const preview = usePreview(values);
  const [id, setId] = useState(draftId);
  const [isSending, setSending] = useState(false);
  const lastSaved = useRef(initialValues);
  const step = useRef<Step>('send');
  const { user } = useSession();
  const [create] = endpoints.useMailingsCreateMutation();
  const [update] = endpoints.useMailingsUpdateMutation();
  const [test] = endpoints.useMailingsTestMutation();
  const withActionId = useActionId();
  const isStillOpen = useIsStillOpen();

  const submission = useSubmit<MailingFields>(async () => {
    const fields = fieldsOf(form.getFieldsValue(true) as MailingFields);
    // Only what was changed here, so that a colleague's change to another field stays.
    const body = changedFields(lastSaved.current, fields) ?? {};
    const saved = await (id ? update({ id, body }).unwrap() : withActionId(fields, (keyed) => create(keyed).unwrap()));
    const stored = fieldsOf(saved);
    const theirs = id && changedFields({ ...lastSaved.current, ...pick(stored, namesIn(body)) }, stored);
    lastSaved.current = stored;
    if (theirs) form.setFieldsValue(theirs);
    if (theirs && step.current === 'send')
      return toast({ title: t('Someone else has changed this mailing. Look it over before you send it.') });
    setId(saved.id);
    if (!id && step.current !== 'save' && isStillOpen()) onCreated(saved.id);
    if (step.current === 'send') return setSending(true);
    if (step.current === 'test') await test(saved.id).unwrap();
    toast({
      title: step.current === 'test' ? t('Test sent to {email}', { email: user?.email ?? '' }) : t('Draft saved'),
    });
    if (step.current === 'save' && isStillOpen()) onClose();
  }, t('That did not work. What you wrote is still here.'));
  const stepButton = (next: Step, label: string) => (
    <Button disabled={submission.isSubmitting} onClick={() => ((step.current = next), form.submit())}>
      {label}
    </Button>
  );
  const options = (blocks: Parameters<typeof nameOfBlock>[0][], chosen: (string | null)[]) => [
    ...blocks.map((block) => ({ value: block.id, label: nameOfBlock(block) })),
    ...chosen.flatMap((value) =>
      value && !blocks.some((block) => block.id === value) ? { value, label: t('No longer on your page') } : [],
    ),
  ];
  const showable = options(useVisibleContent(page).blocks.filter(fitsInMail), values.blockIds);
  const forms = options(
    page.blocks.filter(({ kind }) => kind === 'signup'),
    [values.formId],
  );

  return (
    <div className={styles.editor}>
      <Panel title={t('Write a Mailing')} actions={<Button onClick={onClose}>{t('Back')}</Button>}>
        <Form<MailingFields>
          name="mailing"
          subject={id ?? (copyId && `copy/${copyId}`)}
          form={form}
          submission={submission}
          initialValues={initialValues}
        >
          <AntForm.Item name="subject" label={t('Subject')} rules={ruleOf(parseSubject)}>
            <Input dir="auto" autoComplete="off" autoFocus />
          </AntForm.Item>
          <AntForm.Item
            name="text"
            label={t('Text')}
            extra={MARKDOWN_HINT}
            rules={ruleOf((text) => parseMailingText(text, 'text'))}
          >
            <Input.TextArea dir="auto" autoSize={{ minRows: 7 }} />
          </AntForm.Item>
          <AntForm.Item name="blockIds" label={t('Pictures and blocks from your page')} hidden={showable.length === 0}>
            <Select mode="multiple" showSearch={false} maxCount={MAX_MAILING_BLOCKS} options={showable} />
          </AntForm.Item>
          <AntForm.Item
            name="formId"
            label={t('Send to')}
            hidden={forms.length < 2 && !initialValues.formId}
            normalize={(chosen: string) => chosen || null}
            getValueProps={(chosen: string | null) => ({ value: chosen ?? '' })}
          >
            <Select options={[{ value: '', label: t('All subscribers') }, ...forms]} />
          </AntForm.Item>
          <AntForm.Item
            name="legalLine"
            label={t('Your name and postal address')}
            extra={t('It goes at the foot. Many countries require it.')}
            rules={ruleOf(parseLegalLine)}
          >
            <Input dir="auto" />
          </AntForm.Item>
          <AntForm.Item name="allowsReplies" valuePropName="isOn" hidden={!user?.email}>
            <Toggle
              label={t('Let readers reply')}
              description={t('They then see your address, {email}.', { email: user?.email ?? '' })}
            />
          </AntForm.Item>
          <div className="row">
            <Submit label={t('Review and Send')} onClick={() => (step.current = 'send')} />
            {stepButton('test', t('Send a Test'))}
            {stepButton('save', t('Save Draft'))}
          </div>
        </Form>
      </Panel>
      <Panel title={t('Preview')}>
        {preview ? (
          <iframe className={styles.preview} title={t('Preview')} sandbox="" srcDoc={preview.html} />
        ) : (
          <Skeleton active title={false} />
        )}
      </Panel>
      {isSending && id && (
        <SendDialog
          id={id}
          subject={values.subject}
          preview={preview}
          timeZone={page.timeZone}
          onSent={() => isStillOpen() && onClose()}
          onClose={() => setSending(false)}
        />
      )}
    </div>
  );
}

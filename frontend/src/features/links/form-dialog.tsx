import { Form as AntForm, Button, type FormInstance } from 'antd';
import { createContext, useRef, useState, type ReactNode } from 'react';
import { toast } from '../../lib/toast/toast';
import { Dialog } from '../../lib/ui/dialog';
import { Form } from '../../lib/ui/form';
import { useFormChanges } from '../../lib/use-form-changes';
import { useSubmit } from '../../lib/use-submit';
import { uuid } from '../../public-page/browser/uuid';
import type { Edit } from '../page/page-api';
import { useEdit } from '../page/use-edit';

interface Props<Values> {
  /** "Link" or "Social Link". */
  noun: string;
  form?: FormInstance<Values>;
  initialValues: Values;
  /** Absent when adding. */
  linkId?: string;
  add: (id: string, values: Values) => Edit;
  update: (linkId: string, changes: Partial<Values>) => Edit;
  onClose: () => void;
  children: ReactNode;
}

/** Work that will fill in a field, such as an upload. Saving waits for it. */
export const FieldWork = createContext(new Set<Promise<unknown>>());

/** Stays open until the server confirms, so that a failure loses nothing that was typed. */
export function FormDialog<Values extends object>({ noun, linkId, add, update, onClose, ...props }: Props<Values>) {
  const { save } = useEdit();
  const [form] = AntForm.useForm<Values>(props.form);
  const sendChanges = useFormChanges(form, props.initialValues);
  const [fieldWork] = useState(() => new Set<Promise<unknown>>());
  const triedId = useRef<string>();
  const words = linkId
    ? { title: `Edit ${noun}`, submit: 'Save Changes', verb: 'update', doing: 'Updating', done: 'Updated' }
    : { title: `Add ${noun}`, submit: `Add ${noun}`, verb: 'add', doing: 'Adding', done: 'Added' };

  async function addOnce(): Promise<void> {
    const [values, isRetry] = [form.getFieldsValue(), triedId.current !== undefined];
    const id = (triedId.current ??= uuid());
    await save(add(id, values));
    // The first attempt may have added the link with older values.
    if (isRetry) await save(update(id, values));
  }

  const submission = useSubmit<Values>(
    async (_values, isStillOpen) => {
      await Promise.all(fieldWork);
      if (!isStillOpen()) return;
      await (linkId ? sendChanges((changes) => save(update(linkId, changes))) : addOnce());
      toast({ title: `${noun} ${words.done}` });
      if (isStillOpen()) onClose();
    },
    `Failed to ${words.verb} ${noun.toLowerCase()}. Please try again.`,
    `Error ${words.doing} ${noun}`,
  );

  return (
    <Dialog title={words.title} onClose={onClose} mask={{ closable: false }} style={{ top: '8vh' }}>
      <Form
        form={form}
        initialValues={props.initialValues}
        name="link"
        submission={submission}
        style={{ marginTop: 16 }}
      >
        <FieldWork.Provider value={fieldWork}>{props.children}</FieldWork.Provider>
        <div className="row" style={{ justifyContent: 'end', marginTop: 32 }}>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={submission.isSubmitting}>
            {words.submit}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

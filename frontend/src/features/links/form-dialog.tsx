import { Button, Modal, type FormInstance } from 'antd';
import { useRef, type ReactNode } from 'react';
import { changedFields } from '../../../../domain/changes';
import { toast, toastFailure } from '../../lib/toast/toast';
import { Form } from '../../lib/ui/form';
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

/** Stays open until the server confirms, so that a failure loses nothing that was typed. */
export function FormDialog<Values extends object>({
  noun,
  linkId,
  add,
  update,
  onClose,
  children,
  ...form
}: Props<Values>) {
  const { save } = useEdit();
  // Kept for an unchanged retry, in case the first try did arrive.
  const newId = useRef<string>();
  const opened = useRef(form.initialValues);
  const words = linkId
    ? { title: `Edit ${noun}`, submit: 'Save Changes', verb: 'update', doing: 'Updating', done: 'Updated' }
    : { title: `Add ${noun}`, submit: `Add ${noun}`, verb: 'add', doing: 'Adding', done: 'Added' };

  const submission = useSubmit(
    async (values: Values) => {
      // Only what was edited here, so that another tab's change to another field survives.
      await save(
        linkId ? update(linkId, changedFields(opened.current, values) ?? {}) : add((newId.current ??= uuid()), values),
      );
      toast({ title: `${noun} ${words.done}` });
      onClose();
    },
    `Failed to ${words.verb} ${noun.toLowerCase()}. Please try again.`,
    (message) => toastFailure(`Error ${words.doing} ${noun}`, message),
  );

  return (
    <Modal open title={words.title} footer={null} onCancel={onClose} mask={{ closable: false }} style={{ top: '8vh' }}>
      <Form
        {...form}
        name="link"
        submission={submission}
        onEdit={() => (newId.current = undefined)}
        style={{ marginTop: 16 }}
      >
        {children}
        <div className="row" style={{ justifyContent: 'end', marginTop: 32 }}>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={submission.isSubmitting}>
            {words.submit}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}

import { Alert, Button, Form as AntForm, type FormInstance } from 'antd';
import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import type { PageView } from '@domain/api/page';
import { t } from '@frontend/lib/language';
import { toast, toastFailure } from '@frontend/lib/toast/toast';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, keptName, Submit } from '@frontend/lib/ui/form';
import { dropUnsaved } from '@frontend/lib/unsaved/store';
import { useSubmit } from '@frontend/lib/use-submit';
import { uuid } from '@frontend/public-page/browser/uuid';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';
import { usePage } from '../page/use-page';
import { usePageForm } from '../page/use-page-form';

interface Props<Item, Values> {
  /** Like "Link" or "Social Link". */
  noun: string;
  form?: FormInstance<Values>;
  /** Absent when adding. */
  link?: Item;
  /** The initial values of a new item. Unsaved text is kept separately for each preset. */
  preset?: object;
  listIn: (page: PageView) => Item[];
  valuesOf: (link?: Item) => Values;
  labels: FieldLabels<Values>;
  add: (id: string, values: Values) => Edit;
  update: (linkId: string, changes: Partial<Values>, expected?: Partial<Values>) => Edit;
  onAdded?: () => void;
  onClose: () => void;
  children: ReactNode;
}

const FORM_NAME = 'link';

/** Work that will fill in a field, such as an upload. Saving waits for it. */
const FieldWork = createContext(new Set<Promise<unknown>>());

export function useFieldWork(fill: (file: File) => Promise<void>, fallback: string) {
  const fieldWork = useContext(FieldWork);
  return useSubmit((file: File) => {
    const work = fill(file);
    fieldWork.add(work);
    return work.finally(() => fieldWork.delete(work));
  }, fallback);
}

/** Stays open until the server confirms. Cancel drops what was typed, and closing it any other way keeps that. */
export function FormDialog<Item extends { id: string }, Values extends object>(props: Props<Item, Values>) {
  const { noun, link, listIn, valuesOf, labels, add, update, onClose } = props;
  const { save } = useEdit();
  const { page } = usePage();
  const [form] = AntForm.useForm<Values>(props.form);
  const findIn = (view?: PageView) => view && listIn(view).find(({ id }) => id === link?.id);
  const current = findIn(page);
  // The form keeps the link's last values if someone deletes it.
  const [lastSeen, setLastSeen] = useState(link);
  if (current && current !== lastSeen) setLastSeen(current);
  const isDeleted = link !== undefined && !current;

  const { saveChanges, tracker, hasConflicts, conflictNotice } = usePageForm<Values>(form, {
    saved: valuesOf(lastSeen),
    labels,
    read: (view) => findIn(view) && valuesOf(findIn(view)),
    edit: (changes, expected) => update(link?.id ?? '', changes, expected),
  });
  const [fieldWork] = useState(() => new Set<Promise<unknown>>());
  const triedId = useRef<string>();
  const subject = link?.id ?? `${noun}/${JSON.stringify(props.preset ?? {})}`;
  const dropTyped = () => dropUnsaved(keptName(FORM_NAME, subject));
  const words = current
    ? { submit: t('Save Changes'), verb: 'update', doing: t('Updating'), done: t('Updated') }
    : { submit: isDeleted ? t('Add It Again') : `Add ${noun}`, verb: 'add', doing: t('Adding'), done: t('Added') };

  async function addOnce(): Promise<void> {
    const [values, isRetry] = [form.getFieldsValue(true) as Values, triedId.current !== undefined];
    const id = (triedId.current ??= uuid());
    await save(add(id, values));
    // The first attempt may have added the link with older values.
    if (isRetry) await save(update(id, values));
    dropTyped();
    props.onAdded?.();
  }

  const submission = useSubmit<Values>(
    async (_values, isStillOpen) => {
      await Promise.all(fieldWork);
      if (!isStillOpen()) return;
      if (!current) await addOnce();
      else if (!(await saveChanges())) {
        if (!isStillOpen()) toastFailure(t('Not Saved'), `Someone else changed that ${noun.toLowerCase()} first.`);
        return;
      }
      toast({ title: `${noun} ${words.done}` });
      if (isStillOpen()) onClose();
    },
    `Failed to ${words.verb} ${noun.toLowerCase()}. Please try again.`,
    `Error ${words.doing} ${noun}`,
  );

  const deletedNotice = (
    <Alert
      type="warning"
      showIcon
      title={`This ${noun.toLowerCase()} was deleted while you were editing it.`}
      description={t('What you typed is still here, and you can add it as a new one.')}
    />
  );
  return (
    <Dialog
      title={`${link ? 'Edit' : 'Add'} ${noun}`}
      onClose={onClose}
      mask={{ closable: false }}
      style={{ top: '8vh' }}
    >
      <Form
        form={form}
        initialValues={valuesOf(link)}
        name={FORM_NAME}
        subject={subject}
        tracker={tracker}
        submission={submission}
        style={{ marginTop: 16 }}
      >
        <FieldWork.Provider value={fieldWork}>{props.children}</FieldWork.Provider>
        {isDeleted ? deletedNotice : conflictNotice}
        <div className="row" style={{ justifyContent: 'end', marginTop: 32 }}>
          <Button
            onClick={() => {
              dropTyped();
              onClose();
            }}
          >
            {t('Cancel')}
          </Button>
          <Submit label={words.submit} disabled={hasConflicts && !isDeleted} />
        </div>
      </Form>
    </Dialog>
  );
}

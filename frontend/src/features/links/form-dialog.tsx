import { DeleteOutlined, EyeInvisibleOutlined, EyeOutlined } from '@ant-design/icons';
import { Alert, Button, Form as AntForm, type FormInstance } from 'antd';
import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import type { PageView } from '@domain/api/page';
import { t } from '@frontend/lib/language';
import { toast, toastFailure } from '@frontend/lib/toast/toast';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { Sheet } from '@frontend/lib/ui/dialog';
import { Form, keptName, Submit } from '@frontend/lib/ui/form';
import { dropUnsaved } from '@frontend/lib/unsaved/store';
import { useSubmit } from '@frontend/lib/use-submit';
import { uuid } from '@frontend/public-page/browser/uuid';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';
import { usePage } from '../page/use-page';
import { usePageForm } from '../page/use-page-form';
import { type ItemKind, wordsFor } from './item-words';
import { useItemActions } from './use-list-actions';

interface Props<Item, Values> {
  kind: ItemKind;
  /** What the text of a new item is kept under. */
  subject: string;
  nameOf: (link: Item, page: PageView) => string;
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
export const FieldWork = createContext(new Set<Promise<unknown>>());

export function useFieldWork(fill: (file: File) => Promise<void>, fallback: string) {
  const fieldWork = useContext(FieldWork);
  return useSubmit((file: File) => {
    const work = fill(file);
    fieldWork.add(work);
    return work.finally(() => fieldWork.delete(work));
  }, fallback);
}

/** Stays open until the server confirms. Cancel drops what was typed, and closing it any other way keeps that. */
export function FormDialog<Item extends { id: string; isActive: boolean }, Values extends object>(
  props: Props<Item, Values>,
) {
  const { kind, link, listIn, valuesOf, labels, add, update, onClose } = props;
  const { save, undoFor } = useEdit();
  const { page } = usePage();
  const [form] = AntForm.useForm<Values>(props.form);
  const findIn = (view?: PageView) => view && listIn(view).find(({ id }) => id === link?.id);
  const current = findIn(page);
  // The form keeps the link's last values if someone deletes it.
  const [lastSeen, setLastSeen] = useState(link);
  if (current && current !== lastSeen) setLastSeen(current);
  const isDeleted = link !== undefined && !current;

  const [newId] = useState(uuid);
  const { saveChanges, hasChanges, tracker, hasConflicts, conflictNotice } = usePageForm<Values>(form, {
    saved: valuesOf(lastSeen),
    labels,
    read: (view) => findIn(view) && valuesOf(findIn(view)),
    edit: (changes, expected) => update(link?.id ?? '', changes, expected),
    add: current ? undefined : (values) => add(newId, values),
  });
  const [fieldWork] = useState(() => new Set<Promise<unknown>>());
  const hasTried = useRef(false);
  const subject = link?.id ?? `${props.subject}/${JSON.stringify(props.preset ?? {})}`;
  const dropTyped = () => dropUnsaved(keptName(FORM_NAME, subject));
  const words = wordsFor(kind);
  const { done, failed, fallback } = current ? words.update : words.add;
  const actions = useItemActions(kind);

  async function addOnce(): Promise<void> {
    const [values, isRetry] = [form.getFieldsValue(true) as Values, hasTried.current];
    hasTried.current = true;
    await save(add(newId, values), newId);
    // The first attempt may have added the link with older values.
    if (isRetry) await save(update(newId, values));
    dropTyped();
    props.onAdded?.();
  }

  const submission = useSubmit<Values>(
    async (_values, isStillOpen) => {
      await Promise.all(fieldWork);
      if (!isStillOpen()) return;
      const actionId = current ? uuid() : newId;
      if (!current) await addOnce();
      else if (!(await saveChanges(actionId))) {
        if (!isStillOpen()) toastFailure(t('Not Saved'), words.changedFirst);
        return;
      }
      toast({ title: done, action: current && !hasChanges ? undefined : undoFor(actionId) });
      if (isStillOpen()) onClose();
    },
    fallback,
    failed,
  );

  const deletedNotice = (
    <Alert
      type="warning"
      showIcon
      title={words.wasDeleted}
      description={t('What you typed is still here, and you can add it as a new one.')}
    />
  );
  function drop(): void {
    dropTyped();
    onClose();
  }
  const rowActions = current && page && (
    <>
      <Button
        type="text"
        icon={<DeleteOutlined />}
        aria-label={t('Delete')}
        title={t('Delete')}
        onClick={() => {
          drop();
          actions.remove(current.id, props.nameOf(current, page));
        }}
      />
      <Button
        type="text"
        icon={current.isActive ? <EyeOutlined /> : <EyeInvisibleOutlined />}
        aria-label={current.isActive ? t('Hide') : t('Show')}
        title={current.isActive ? t('Hide') : t('Show')}
        style={{ marginInlineEnd: 'auto' }}
        onClick={() => actions.toggle(current.id, props.nameOf(current, page), !current.isActive)}
      />
    </>
  );
  return (
    <Sheet title={link ? words.update.title : words.add.title} onClose={onClose}>
      <Form
        form={form}
        initialValues={valuesOf(link)}
        name={FORM_NAME}
        subject={subject}
        tracker={tracker}
        submission={submission}
      >
        <FieldWork.Provider value={fieldWork}>{props.children}</FieldWork.Provider>
        {isDeleted ? deletedNotice : conflictNotice}
        <div className="form-buttons">
          {rowActions}
          <Button onClick={drop}>{t('Cancel')}</Button>
          <Submit
            label={current ? t('Save Changes') : isDeleted ? t('Add It Again') : words.add.title}
            disabled={hasConflicts && !isDeleted}
          />
        </div>
      </Form>
    </Sheet>
  );
}

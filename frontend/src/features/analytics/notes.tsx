import { Form as AntForm, Button, Checkbox, Input } from 'antd';
import type { ChartNote, TrafficReport } from '@domain/api/analytics';
import { changedFields } from '@domain/changes';
import { parseNoteText } from '@domain/traffic/notes';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure, untilGone } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Chip } from '@frontend/lib/ui/layout';
import { useActionId } from '@frontend/lib/use-action-id';
import { useDialog } from '@frontend/lib/use-dialog';
import { useQuickChange, useSubmit } from '@frontend/lib/use-submit';
import { useCan, useCanChange } from '../my-pages/use-my-pages';
import { dayText } from './period-text';

type Values = Omit<ChartNote, 'id' | 'authorId'>;
type Subject = Values & { id?: string };

const REMOVAL_FAILED = { title: t('Update Failed'), fallback: t('Nothing was changed. Please try again.') };

/** The period's notes, and the way to add one. */
export function NotesFold({ report: { notes = [], to } }: { report: TrafficReport }) {
  const dialog = useDialog<Subject>();
  return (
    <details>
      <summary>{t('Notes')}</summary>
      <ul>
        {notes.map((note) => (
          <NoteRow key={note.id} note={note} onOpen={dialog.open} />
        ))}
      </ul>
      <Button type="link" onClick={() => dialog.open({ day: to, text: '', isShared: false })}>
        {t('Add a Note')}
      </Button>
      {dialog.subject && <NoteDialog note={dialog.subject} onClose={dialog.close} />}
    </details>
  );
}

function NoteRow({ note: { authorId, ...note }, onOpen }: { note: ChartNote; onOpen: (note: Subject) => void }) {
  const words = (
    <span>
      {dayText(note.day)}: <bdi>{note.text}</bdi>
    </span>
  );
  return (
    <li>
      {useCanChange({ authorId }) ? (
        <Button type="link" onClick={() => onOpen(note)}>
          {words}
        </Button>
      ) : (
        words
      )}{' '}
      {note.isShared && <Chip>{t('Clients see it')}</Chip>}
    </li>
  );
}

function NoteDialog({ note: { id, ...initialValues }, onClose }: { note: Subject; onClose: () => void }) {
  const [add] = endpoints.useNotesAddMutation();
  const [update] = endpoints.useNotesUpdateMutation();
  const [remove] = endpoints.useNotesRemoveMutation();
  const canShare = useCan('edit');
  const withActionId = useActionId();
  const submission = useSubmit<Values>(async (values, isStillOpen) => {
    await (id
      ? update({ id, body: changedFields(initialValues, values) ?? {} }).unwrap()
      : withActionId(values, (keyed) => add(keyed).unwrap()));
    toast({ title: t('Note saved') });
    if (isStillOpen()) onClose();
  }, t('Nothing was changed. Please try again.'));

  async function erase(noteId: string, isStillOpen: () => boolean): Promise<void> {
    try {
      await untilGone(remove(noteId), 'note_not_found');
      if (isStillOpen()) onClose();
    } catch (error) {
      reportFailure(error, REMOVAL_FAILED, () => void erase(noteId, isStillOpen));
    }
  }
  const removal = useQuickChange(erase);

  return (
    <Dialog title={id ? t('Edit Note') : t('Add a Note')} onClose={onClose}>
      <Form<Values> name="note" subject={id} submission={submission} initialValues={initialValues}>
        <AntForm.Item name="text" label={t('What happened')} rules={ruleOf(parseNoteText)}>
          <Input dir="auto" placeholder={t('Played in Köln')} />
        </AntForm.Item>
        <AntForm.Item name="day" label={t('Day')} rules={[{ required: true, message: t('Choose a day') }]}>
          <Input type="date" />
        </AntForm.Item>
        <AntForm.Item name="isShared" valuePropName="checked">
          <Checkbox disabled={!canShare}>{t('Show it in all reports for clients')}</Checkbox>
        </AntForm.Item>
        <div className="row">
          <Submit label={t('Save')} disabled={initialValues.isShared && !canShare} />
          {id && (
            <Button danger loading={removal.isSubmitting} onClick={() => removal.submit(id)}>
              {t('Delete')}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

import { PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { type Ref, useId, useState } from 'react';
import { problemWith } from '@frontend/lib/api';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/form';
import { useUnsavedText } from '@frontend/lib/unsaved/store';
import { useDialog } from '@frontend/lib/use-dialog';
import { ImportDialog } from '../import/import-dialog';
import { BlockDialog } from './block-dialog';
import styles from './blocks.module.css';
import { type Pasted, readPasted } from './pasted';
import { useQuickEdits } from './use-quick-edits';

interface Props {
  buttonRef: Ref<HTMLButtonElement>;
  /** Called when Add is pressed while the field is empty. */
  onOpenForm: () => void;
}

/** The one field that adding starts with. It is free for the next address at once, while earlier ones wait their turn. */
export function QuickAdd({ buttonRef, onOpenForm }: Props) {
  const [text, setText] = useUnsavedText('quick-add');
  const [error, setError] = useState<string>();
  const dialog = useDialog<Exclude<Pasted, { is: 'link' }>>();
  const { add, adding } = useQuickEdits();
  const errorId = useId();
  const clear = () => setText('');

  function submit(): void {
    if (!text.trim()) return onOpenForm();
    const problem = problemWith(() => readPasted(text));
    if (problem) return setError(problem);
    const pasted = readPasted(text);
    if (pasted.is !== 'link') return dialog.open(pasted);
    add(pasted.url);
    clear();
  }

  const asLinks = (services: string[]) => (
    <p className={styles.instead}>
      These look like one release on several services.{' '}
      <Button type="link" size="small" onClick={() => dialog.open({ is: 'list', text: services.join('\n') })}>
        {t('Add Separate Links Instead')}
      </Button>
    </p>
  );
  return (
    <div className={styles.quickAdd}>
      <Input.TextArea
        {...VERBATIM}
        autoSize={{ maxRows: 6 }}
        inputMode="url"
        enterKeyHint="go"
        aria-label={t('Address to add')}
        placeholder={t('Paste an address')}
        aria-describedby={error && errorId}
        status={error ? 'error' : undefined}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setError(undefined);
        }}
        onPressEnter={(event) => {
          if (event.shiftKey) return;
          event.preventDefault();
          // A second Enter must not open the form.
          if (text.trim() || adding.length === 0) submit();
        }}
      />
      <Button ref={buttonRef} type="primary" icon={<PlusOutlined aria-hidden />} onClick={submit}>
        {t('Add Link')}
      </Button>
      {error && (
        <p id={errorId} role="alert">
          {error}
        </p>
      )}
      {adding.length > 0 && (
        <small className={styles.waiting} role="status">
          Adding {adding.map(({ text: url }) => withoutScheme(url)).join(', ')}…
        </small>
      )}
      {dialog.subject?.is === 'release' && (
        <BlockDialog
          kind="release"
          preset={{ services: dialog.subject.services }}
          note={asLinks(dialog.subject.services)}
          onAdded={clear}
          onClose={dialog.close}
        />
      )}
      {dialog.subject?.is === 'list' && (
        <ImportDialog text={dialog.subject.text} onAdded={clear} onClose={dialog.close} />
      )}
    </div>
  );
}

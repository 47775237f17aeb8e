import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type Ref, useId, useState } from 'react';
import { problemWith } from '@frontend/lib/api';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useUnsavedText } from '@frontend/lib/unsaved/store';
import { type Adding, type SheetSubject, useOpenSheet } from '../editor/sheet-subject';
import styles from './blocks.module.css';
import { readPasted } from './pasted';
import { useQuickEdits } from './use-quick-edits';

interface Props extends Adding {
  buttonRef?: Ref<HTMLButtonElement>;
  /** What Add opens while the field is empty. */
  whenEmpty: SheetSubject;
  /** Its button is only an icon. */
  isCompact?: boolean;
}

/** The one field that adding starts with. It is free for the next address at once, while earlier ones wait their turn. */
export function QuickAdd({ buttonRef, whenEmpty, isCompact, beforeId, onAdded }: Props) {
  const [text, setText] = useUnsavedText('quick-add');
  const [error, setError] = useState<string>();
  const open = useOpenSheet();
  const { add, adding } = useQuickEdits();
  const errorId = useId();
  const clear = () => setText('');

  function submit(): void {
    if (!text.trim()) return open(whenEmpty);
    const problem = problemWith(() => readPasted(text));
    if (problem) return setError(problem);
    const pasted = readPasted(text);
    if (pasted.is !== 'address') return open({ ...pasted, beforeId, onAdded: clear });
    add(pasted.url, beforeId);
    clear();
    onAdded?.();
  }

  return (
    <div className={styles.quickAdd}>
      <textarea
        {...VERBATIM}
        rows={Math.min(6, text.split('\n').length)}
        wrap="off"
        inputMode="url"
        dir={text ? 'ltr' : undefined}
        enterKeyHint="go"
        aria-label={t('Address to add')}
        placeholder={t('Paste an address')}
        aria-describedby={error && errorId}
        aria-invalid={Boolean(error)}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setError(undefined);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          // A second Enter must not open the form.
          if (text.trim() || adding.length === 0) submit();
        }}
      />
      <Button
        ref={buttonRef}
        type={isCompact ? 'default' : 'primary'}
        icon={<PlusOutlined aria-hidden />}
        aria-label={isCompact ? t('Add') : undefined}
        onClick={submit}
      >
        {isCompact ? undefined : t('Add Link')}
      </Button>
      {error && (
        <p id={errorId} role="alert">
          {error}
        </p>
      )}
      {adding.length > 0 && (
        <small className={styles.waiting} role="status">
          {t('Adding {addresses}…', { addresses: adding.map(({ text: url }) => withoutScheme(url)).join(', ') })}
        </small>
      )}
    </div>
  );
}

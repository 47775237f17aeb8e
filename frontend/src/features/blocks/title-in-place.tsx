import { Input } from 'antd';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Block, rulesOf } from '@domain/blocks/block';
import { problemWith } from '@frontend/lib/api';
import { t } from '@frontend/lib/language';
import { useUnsaved } from '@frontend/lib/unsaved/store';
import { nameOfBlock } from '../page/names';
import styles from './blocks.module.css';
import { useQuickEdits } from './use-quick-edits';

interface Props {
  block: Block & { title: string };
}

const useTypedTitle = ({ id }: Block) => useUnsaved<{ from: string; text: string }>(`title/${id}`);

/** A block's name, which turns into a field for its title. The field stays open while it holds text that is unsent. */
export function TitleInPlace({ block }: Props) {
  const [typed] = useTypedTitle(block);
  const [isTapped, setTapped] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  if (isTapped || typed) {
    const focusButton = () => button.current?.focus({ preventScroll: true });
    return <TitleField block={block} isTapped={isTapped} onClose={() => setTapped(false)} onKeyedOut={focusButton} />;
  }
  return (
    <button ref={button} type="button" title={t('Rename')} onClick={() => setTapped(true)}>
      {nameOfBlock(block)}
    </button>
  );
}

interface FieldProps extends Props {
  /** Otherwise it is open only for text that was left in it earlier. */
  isTapped: boolean;
  onClose: () => void;
  onKeyedOut: () => void;
}

function TitleField({ block, isTapped, onClose, onKeyedOut }: FieldProps) {
  const { rename } = useQuickEdits();
  const [typed, setTyped] = useTypedTitle(block);
  // Removing the field blurs it, which must not close it a second time.
  const isClosed = useRef(false);
  const noteId = useId();
  const problem = typed && problemWith(() => rulesOf(block.kind).title?.(typed.text, 'title'));
  // An emptied field has nothing to lose, so it just closes.
  const needsMending = Boolean(problem && typed.text.trim());

  function close(saves: boolean): void {
    if (isClosed.current || (saves && needsMending)) return;
    isClosed.current = true;
    setTyped(undefined);
    onClose();
    if (saves && typed && !problem && typed.text.trim() !== typed.from) rename(block.id, typed.from, typed.text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    flushSync(() => close(event.key === 'Enter'));
    onKeyedOut();
  }

  const note = needsMending ? problem : !isTapped && t('Not saved yet');
  return (
    <>
      <Input
        autoFocus={isTapped}
        size="small"
        dir="auto"
        aria-label={t('Title of {name}', { name: nameOfBlock(block) })}
        aria-invalid={needsMending}
        aria-describedby={note ? noteId : undefined}
        status={needsMending ? 'error' : undefined}
        enterKeyHint="done"
        value={typed?.text ?? block.title}
        onFocus={({ target }) => void (typed ?? target.select())}
        onChange={({ target }) => setTyped({ from: typed?.from ?? block.title, text: target.value })}
        onKeyDown={onKeyDown}
        onBlur={() => close(true)}
      />
      {note && (
        <small id={noteId} className={styles.titleNote} role="status">
          {note}
        </small>
      )}
    </>
  );
}

import { Input } from 'antd';
import { type KeyboardEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Block, nameOf } from '../../../../domain/blocks/block';
import { useUnsavedWork } from '../../lib/unsaved-work';
import { useEdit } from '../page/use-edit';

const FAILURE = { title: 'Not Renamed', fallback: 'Failed to update the title. Please try again.' };

/** A block's name, which turns into a field for its title. */
export function TitleInPlace({ block }: { block: Block & { title: string } }) {
  const { perform } = useEdit();
  const [editing, setEditing] = useState<{ from: string; typed: string }>();
  // What was typed and not saved is there again the next time.
  const [refused, setRefused] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const isOpen = useRef(false);
  useUnsavedWork({ isUnsaved: () => editing?.typed !== editing?.from });

  function open(typed = block.title): void {
    isOpen.current = true;
    setEditing({ from: block.title, typed });
  }

  function close(keeps: boolean): void {
    if (!editing || !isOpen.current) return;
    isOpen.current = false;
    setEditing(undefined);
    const { from, typed } = editing;
    if (!keeps || typed.trim() === from) return;
    void perform(
      { type: 'UpdateBlock', blockId: block.id, changes: { title: typed }, expected: { title: from } },
      { failure: FAILURE, onFailure: () => setRefused(typed) },
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    flushSync(() => close(event.key === 'Enter'));
    button.current?.focus({ preventScroll: true });
  }

  if (!editing)
    return (
      <button
        ref={button}
        type="button"
        title="Rename"
        onClick={() => {
          open(refused);
          setRefused(undefined);
        }}
      >
        {nameOf(block)}
      </button>
    );
  return (
    <Input
      autoFocus
      size="small"
      dir="auto"
      aria-label={`Title of ${nameOf(block)}`}
      enterKeyHint="done"
      value={editing.typed}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setEditing({ ...editing, typed: target.value })}
      onKeyDown={onKeyDown}
      onBlur={() => close(true)}
    />
  );
}

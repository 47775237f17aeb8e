import { PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { type Ref, useId, useRef, useState } from 'react';
import { titleFor } from '../../../../domain/import/entries';
import { platformAt } from '../../../../domain/page/platforms';
import { toast } from '../../lib/toast/toast';
import { VERBATIM } from '../../lib/ui/form';
import { useUnsavedWork } from '../../lib/unsaved-work';
import { useDialog } from '../../lib/use-dialog';
import { useSubmit } from '../../lib/use-submit';
import { uuid } from '../../public-page/browser/uuid';
import { ImportDialog } from '../import/import-dialog';
import { useEdit } from '../page/use-edit';
import { siteApi } from '../site/site-api';
import { BlockDialog } from './block-dialog';
import styles from './blocks.module.css';
import { type Pasted, readPasted } from './pasted';
import { lookupApi } from './use-enrichment';

/** A slow site must not hold up the link. */
const WAIT_FOR_TITLE_MS = 2500;
const FALLBACK = 'Failed to add link. Please try again.';

interface Props {
  buttonRef: Ref<HTMLButtonElement>;
  /** For an empty field. */
  onOpenForm: () => void;
}

/** The one field that adding starts with. */
export function QuickAdd({ buttonRef, onOpenForm }: Props) {
  const [text, setText] = useState('');
  const dialog = useDialog<Exclude<Pasted, { is: 'link' }>>();
  const addLink = useAddLink();
  const errorId = useId();
  const clear = () => setText('');
  useUnsavedWork({ isUnsaved: () => text.trim() !== '' });

  const { submit, isSubmitting, error, clearError } = useSubmit<string>(
    async (typed) => {
      if (!typed.trim()) return onOpenForm();
      const pasted = readPasted(typed);
      if (pasted.is !== 'link') return dialog.open(pasted);
      await addLink(pasted.url);
      // The next address may already be in the field.
      setText((now) => (now.startsWith(typed) ? now.slice(typed.length).trim() : now));
    },
    FALLBACK,
    'Error Adding Link',
  );

  const asLinks = (services: string[]) => (
    <p className={styles.instead}>
      These look like one release on several services.{' '}
      <Button type="link" size="small" onClick={() => dialog.open({ is: 'list', text: services.join('\n') })}>
        Add Separate Links Instead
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
        aria-label="Address to add"
        placeholder="Paste an address"
        aria-describedby={error && errorId}
        status={error ? 'error' : undefined}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          clearError();
        }}
        onPressEnter={(event) => {
          if (event.shiftKey) return;
          event.preventDefault();
          submit(text);
        }}
      />
      <Button
        ref={buttonRef}
        type="primary"
        icon={<PlusOutlined aria-hidden />}
        loading={isSubmitting}
        onClick={() => submit(text)}
      >
        Add Link
      </Button>
      {error && (
        <p id={errorId} role="alert">
          {error}
        </p>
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

/** Adds an address under the title that its site gives, or else under the site's name. */
function useAddLink() {
  const { save, undoFor } = useEdit();
  const looksUp = siteApi.useSiteQuery().data?.looksUpLinks;
  const [lookUp] = lookupApi.useLookUpMutation();
  // Until it is confirmed, so that another try cannot add it twice.
  const attempt = useRef<{ url: string; id: string }>();

  return async (url: string) => {
    if (attempt.current?.url !== url) attempt.current = { url, id: uuid() };
    const { id } = attempt.current;
    const lookup = looksUp && /^https?:/i.test(url) && lookUp(url);
    const details = lookup
      ? (await Promise.race([lookup, new Promise<undefined>((giveUp) => setTimeout(giveUp, WAIT_FOR_TITLE_MS))]))?.data
      : undefined;
    const title = [details?.title, titleFor(url)].find(Boolean);
    // A known service has its logo.
    const thumbnailId = platformAt(url) ? null : details?.thumbnailId;
    await save({ type: 'AddBlock', block: { id, kind: 'link', url, title, thumbnailId } }, id);
    attempt.current = undefined;
    toast({ title: 'Link Added', description: title, action: undoFor(id) });
  };
}

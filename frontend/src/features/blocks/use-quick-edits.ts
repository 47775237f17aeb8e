import pLimit from 'p-limit';
import { titleFor } from '@domain/import/entries';
import { platformAt, platformOf } from '@domain/page/platforms';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf, messageFor } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { dropUnsaved, keepUnsaved, readUnsaved, useAllUnsaved } from '@frontend/lib/unsaved/store';
import { uuid } from '@frontend/public-page/browser/uuid';
import { useEdit } from '../page/use-edit';
import { usePage } from '../page/use-page';
import { displayFor, profileAt } from './pasted';

/** Text that was entered in the list of blocks. Its field is cleared at once, so it is kept here until it is saved. */
export type QuickEdit = {
  /** The idempotency key of every attempt, and a new link's id. */
  id: string;
  text: string;
  problem?: { message: string; code?: string };
} & (
  | { kind: 'address'; beforeId?: string }
  | { kind: 'title'; blockId: string; /** Absent to overwrite any. */ from?: string }
);

/** A slow site must not hold up the link. */
const WAIT_FOR_TITLE_MS = 2500;
const FALLBACKS = {
  address: t('Failed to add link. Please try again.'),
  title: t('Failed to update the title. Please try again.'),
};

/** In the past tense, as the connection may be back by the time this is read. */
const WAS_OFFLINE = t('You were offline, so it was not sent.');

const KEPT_AS = 'quick-edit/';
/** A newer title for a block, or the same address again, takes the place of the one that failed. */
const nameOf = (edit: QuickEdit) => `${KEPT_AS}${edit.kind}/${edit.kind === 'title' ? edit.blockId : edit.text}`;
const keptAs = (edit: QuickEdit) => readUnsaved(nameOf(edit)) as QuickEdit | undefined;

/** The ids of the edits being sent. One that a reload cut short is not among them, and counts as failed. */
const sending = new Set<string>();
/** Links are added in the order they were entered, whichever site gives its title first. */
const inOrder = pLimit(1);

export function useQuickEdits() {
  const { save, undoFor } = useEdit();
  const { page } = usePage();
  const looksUp = endpoints.useSiteInfoQuery().data?.looksUpLinks;
  const [lookUp] = endpoints.useLinkLookupMutation();
  const edits = useAllUnsaved<QuickEdit>(KEPT_AS);

  /** A profile becomes an icon, unless the page has another one for that platform. */
  function addAddress({ id, text: url, beforeId }: QuickEdit & { kind: 'address' }): Promise<void> {
    const platform = profileAt(url);
    if (!platform || page?.socialLinks.some((link) => link.platform === platform && link.id !== id))
      return addLink(id, url, beforeId);
    return inOrder(async () => {
      await save({ type: 'AddSocialLink', link: { id, platform, username: url } }, id);
      const description = t('{name} shows as an icon under your name.', { name: platformOf(platform).label });
      toast({ title: t('Social Link Added'), description, action: undoFor(id) });
    });
  }

  /** Adds an address under the title that its site gives, or else under the site's name. */
  function addLink(id: string, url: string, beforeId?: string): Promise<void> {
    const lookup =
      looksUp && /^https?:/i.test(url)
        ? Promise.race([lookUp({ url }), new Promise<undefined>((giveUp) => setTimeout(giveUp, WAIT_FOR_TITLE_MS))])
        : undefined;
    return inOrder(async () => {
      const details = (await lookup)?.data;
      const title = [details?.title, titleFor(url)].find(Boolean);
      // A known service has its logo.
      const thumbnailId = platformAt(url) ? null : details?.thumbnailId;
      const display = displayFor(url);
      await save({ type: 'AddBlock', block: { id, kind: 'link', url, title, thumbnailId, display }, beforeId }, id);
      toast({ title: t('Link Added'), description: title, action: undoFor(id) });
    });
  }

  function deliver(edit: QuickEdit): Promise<unknown> {
    if (edit.kind === 'address') return addAddress(edit);
    const expected = edit.from === undefined ? undefined : { title: edit.from };
    return save({ type: 'UpdateBlock', blockId: edit.blockId, changes: { title: edit.text }, expected }, edit.id);
  }

  async function send(edit: QuickEdit): Promise<void> {
    if (sending.has(edit.id)) return;
    sending.add(edit.id);
    keepUnsaved(nameOf(edit), { ...edit, problem: undefined });
    const problem = await deliver(edit).then(
      () => undefined,
      (error) => ({
        message: failureOf(error).isOffline ? WAS_OFFLINE : messageFor(error, FALLBACKS[edit.kind]),
        code: failureOf(error).code,
      }),
    );
    sending.delete(edit.id);
    if (keptAs(edit)?.id === edit.id) keepUnsaved(nameOf(edit), problem && { ...edit, problem });
  }

  return {
    adding: edits.filter(({ id, kind }) => kind === 'address' && sending.has(id)),
    failed: edits.filter(({ id }) => !sending.has(id)),
    add: (url: string, beforeId?: string) => {
      const edit: QuickEdit = { kind: 'address', id: uuid(), text: url, beforeId };
      // An earlier attempt may have gone through, and must not be added twice.
      void send(keptAs(edit) ?? edit);
    },
    rename: (blockId: string, from: string, text: string) =>
      void send({ kind: 'title', id: uuid(), blockId, from, text }),
    retry: (edit: QuickEdit) => void send(edit),
    discard: (edit: QuickEdit) => dropUnsaved(nameOf(edit)),
  };
}

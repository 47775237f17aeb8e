import { t } from '@frontend/lib/language';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';
import { type ItemKind, wordsFor } from './item-words';

const failure = (title: string, fallback: string) => ({ title, fallback, fallbackTitle: t('Error') });

/** Hiding and deleting a block or a social link, from its row or its sheet. */
export function useItemActions(kind: ItemKind) {
  const { perform } = useEdit();
  const isSocial = kind.is === 'socialLink';
  return {
    toggle(id: string, name: string, isActive: boolean): void {
      const { failed, fallback } = wordsFor(kind).update;
      const changes = { isActive };
      if (!isSocial)
        return void perform({ type: 'UpdateBlock', blockId: id, changes }, { failure: failure(failed, fallback) });
      void perform(
        { type: 'UpdateSocialLink', linkId: id, changes },
        {
          success: { title: isActive ? t('{name} link shown', { name }) : t('{name} link hidden', { name }) },
          failure: failure(failed, t('Failed to update social link visibility.')),
        },
      );
    },
    remove(linkId: string, name: string): void {
      const { done, failed, fallback } = wordsFor(kind).remove;
      void perform(
        { type: 'RemoveItem', list: isSocial ? 'socialLinks' : 'blocks', linkId },
        {
          success: { title: done, description: isSocial ? t('{name} link deleted successfully.', { name }) : name },
          canUndo: true,
          failure: failure(failed, fallback),
        },
      );
    },
  };
}

export function useReorder(fallback: string) {
  const { perform } = useEdit();
  return (edit: Edit) =>
    void perform(edit, {
      success: { title: t('Order changed') },
      canUndo: true,
      failure: failure(t('Error'), fallback),
    });
}

import type { ListName } from '@domain/page/state';
import { t } from '@frontend/lib/language';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';

const failure = (title: string, fallback: string) => ({ title, fallback, fallbackTitle: t('Error') });

/** What the two lists do alike, each in its own words. `noun` is what the thing is called, like "Link". */
export function useListActions(list: ListName) {
  const { perform } = useEdit();
  const isSocial = list === 'socialLinks';
  const usual = isSocial ? t('Social Link') : t('Link');
  return {
    toggle: (id: string, name: string, isActive: boolean, noun = usual) =>
      void perform(
        isSocial
          ? { type: 'UpdateSocialLink', linkId: id, changes: { isActive } }
          : { type: 'UpdateBlock', blockId: id, changes: { isActive } },
        {
          success: isSocial ? { title: `${name} link ${isActive ? 'shown' : 'hidden'}` } : undefined,
          failure: failure(
            `Error Updating ${noun}`,
            isSocial
              ? t('Failed to update social link visibility.')
              : `Failed to update ${noun.toLowerCase()}. Please try again.`,
          ),
        },
      ),
    remove: (linkId: string, name: string, noun = usual) =>
      void perform(
        { type: 'RemoveItem', list, linkId },
        {
          success: { title: `${noun} Deleted`, description: isSocial ? `${name} link deleted successfully.` : name },
          canUndo: true,
          failure: failure(`Error Deleting ${noun}`, `Failed to delete ${noun.toLowerCase()}. Please try again.`),
        },
      ),
    reorder: (edit: Edit) =>
      void perform(edit, {
        failure: failure(t('Error'), `Failed to reorder ${usual.toLowerCase()}s. Please try again.`),
      }),
  };
}

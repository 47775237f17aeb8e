import type { ListName } from '../../../../domain/page/page';
import { useEdit } from '../page/use-edit';

const WORDS = {
  links: { title: 'Link', noun: 'link', toggleFailed: 'Failed to update link. Please try again.' },
  socialLinks: { title: 'Social Link', noun: 'social link', toggleFailed: 'Failed to update social link visibility.' },
};

const failure = (title: string, fallback: string) => ({ title, fallback, fallbackTitle: 'Error' });

/** What the two lists do alike, each in its own words. */
export function useListActions(list: ListName) {
  const { perform } = useEdit();
  const { title, noun, toggleFailed } = WORDS[list];

  return {
    toggle: (linkId: string, name: string, isActive: boolean) =>
      void perform(
        { type: list === 'links' ? 'UpdateLink' : 'UpdateSocialLink', linkId, changes: { isActive } },
        {
          success: list === 'links' ? undefined : { title: `${name} link ${isActive ? 'shown' : 'hidden'}` },
          failure: failure(`Error Updating ${title}`, toggleFailed),
        },
      ),

    remove: (linkId: string, name: string) =>
      void perform(
        { type: 'RemoveLink', list, linkId },
        {
          success: {
            title: `${title} Deleted`,
            description: list === 'links' ? name : `${name} link deleted successfully.`,
          },
          canUndo: true,
          failure: failure(`Error Deleting ${title}`, `Failed to delete ${noun}. Please try again.`),
        },
      ),

    reorder: (linkIds: string[]) =>
      void perform(
        { type: 'ReorderLinks', list, linkIds },
        { failure: failure('Error', `Failed to reorder ${noun}s. Please try again.`) },
      ),
  };
}

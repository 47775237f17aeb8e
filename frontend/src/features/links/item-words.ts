import { t } from '@frontend/lib/language';

/** What a form or a row is about. `noun` is its name in a title, such as "Release". */
export interface ItemKind {
  is: 'link' | 'socialLink' | 'block';
  noun: string;
}

export const SOCIAL_LINK: ItemKind = { is: 'socialLink', noun: t('Social Link') };

/** Only titles take the noun. A sentence would have to agree with it. */
export const wordsFor = ({ is, noun }: ItemKind) => ({
  add: {
    title: t('Add {noun}', { noun }),
    done: t('{noun} Added', { noun }),
    failed: t('Error Adding {noun}', { noun }),
    fallback: t(
      '{is, select, link {Failed to add link.} socialLink {Failed to add social link.} other {Failed to add this block.}} Please try again.',
      { is },
    ),
  },
  update: {
    title: t('Edit {noun}', { noun }),
    done: t('{noun} Updated', { noun }),
    failed: t('Error Updating {noun}', { noun }),
    fallback: t(
      '{is, select, link {Failed to update link.} socialLink {Failed to update social link.} other {Failed to update this block.}} Please try again.',
      { is },
    ),
  },
  remove: {
    done: t('{noun} Deleted', { noun }),
    failed: t('Error Deleting {noun}', { noun }),
    fallback: t(
      '{is, select, link {Failed to delete link.} socialLink {Failed to delete social link.} other {Failed to delete this block.}} Please try again.',
      { is },
    ),
  },
  changedFirst: t(
    '{is, select, link {Someone else changed that link first.} socialLink {Someone else changed that social link first.} other {Someone else changed that block first.}}',
    { is },
  ),
  wasDeleted: t(
    '{is, select, link {This link was deleted while you were editing it.} socialLink {This social link was deleted while you were editing it.} other {This block was deleted while you were editing it.}}',
    { is },
  ),
});

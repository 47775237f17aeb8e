import { EACH_PAGE_FIELD } from '../page/page-fields';
import type { ImportedProfile } from '../page/state';

/** Any other field is named by the words of its own name. */
const FIELD_NAMES: Record<string, string> = {
  thumbnailId: 'thumbnail',
  icon: 'emoji',
  scheduling: 'schedule',
  alt: 'alternative text',
  showLogo: 'logo',
  asksName: 'name field',
  url: 'address',
  isActive: 'visibility',
  isPinned: 'pin',
};

/** A field of a block, to follow "the" or "its". */
export const nameOfField = (name: string) =>
  FIELD_NAMES[name] ?? name.replace(/Id$/, '').replace(/Url$/, 'Link').replace(/[A-Z]/g, ' $&').toLowerCase();

export const PROFILE_FIELD_NAMES = {
  ...Object.fromEntries(EACH_PAGE_FIELD.map(([field, { name }]) => [field, name])),
  displayName: 'name',
  pictureId: 'picture',
  theme: 'design',
} as Record<keyof ImportedProfile, string>;

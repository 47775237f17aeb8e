import type { ProfileField } from '../api/import';
import { Refusal } from '../refusal';
import { counted } from '../text';
import type { PageEvent } from './events';
import { isHeading } from './link';
import type { ImportedContent, ListName, Page } from './page';

/** The content was planned for a state that may have passed, so of two imports at once only one lands. */
export function importContent(page: Page, planned: ImportedContent, basedOnVersion: number): PageEvent[] {
  if (page.version !== basedOnVersion)
    throw new Refusal('conflict', 'page_changed', 'Your page changed during the import. Please try again.');
  return importedParts(Object.keys(planned.profile), planned).length > 0
    ? [{ type: 'ContentImported', ...planned }]
    : [];
}

export const PROFILE_FIELD_NAMES: Record<ProfileField, string> = {
  displayName: 'name',
  bio: 'bio',
  seoTitle: 'search title',
  seoDescription: 'search description',
  pictureId: 'picture',
  theme: 'design',
};

/** Like "3 links" and "the bio". */
export function importedParts(fields: string[], { links, socialLinks }: Pick<ImportedContent, ListName>): string[] {
  const headings = links.filter(isHeading).length;
  const counts = Object.entries({
    link: links.length - headings,
    heading: headings,
    'social icon': socialLinks.length,
  });
  return [
    ...counts.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun)),
    ...fields.map((field) => `the ${PROFILE_FIELD_NAMES[field as ProfileField]}`),
  ];
}

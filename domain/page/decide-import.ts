import type { ProfileField } from '../api/import';
import { KIND_NAMES, KINDS } from '../blocks/block';
import { PROFILE_FIELD_NAMES } from '../history/field-names';
import { Refusal } from '../refusal';
import { counted } from '../text';
import type { PageEvent } from './events';
import type { ImportedContent, ListName, Page } from './state';

/** The content was planned for a state that may have passed, so of two imports at once only one lands. */
export function importContent(page: Page, planned: ImportedContent, basedOnVersion: number): PageEvent[] {
  if (page.version !== basedOnVersion)
    throw new Refusal('conflict', 'page_changed', 'Your page changed during the import. Please try again.');
  return importedParts(Object.keys(planned.profile), planned).length > 0
    ? [{ type: 'ContentImported', ...planned }]
    : [];
}

/** Like "3 links" and "the bio". */
export function importedParts(fields: string[], { blocks, socialLinks }: Pick<ImportedContent, ListName>): string[] {
  const counts = KIND_NAMES.map(
    (name) => [KINDS[name].noun, blocks.filter(({ kind }) => kind === name).length] as const,
  );
  return [
    ...[...counts, ['social icon', socialLinks.length] as const]
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => counted(count, noun)),
    ...fields.map((field) => `the ${PROFILE_FIELD_NAMES[field as ProfileField]}`),
  ];
}

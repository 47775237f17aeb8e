import { Chip } from '@frontend/lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { useUnsavedDesign } from './theme-draft';

/** Tells a preview that visitors do not get from one that they do. */
export function UnsavedDesignNote({ page }: PageProps) {
  const unsaved = useUnsavedDesign(page.theme);
  return unsaved && <Chip tone="accent">{unsaved === 'theme' ? 'Theme not applied yet' : 'Colors not saved yet'}</Chip>;
}

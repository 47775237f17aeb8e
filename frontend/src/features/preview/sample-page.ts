import { artworkUrl, sampleView } from '@domain/samples/sample-view';
import type { Sample } from '@domain/samples/samples';
import type { ThemeId } from '@domain/theme/themes';

const artwork = new Map<string, string>();

function pictureUrl(name: string): string {
  const url = artwork.get(name) ?? artworkUrl(name);
  artwork.set(name, url);
  return url;
}

/** A preview's props for one of the invented creators. */
export const samplePage = (sample: Sample, theme?: ThemeId) => ({
  view: sampleView(sample, Date.now(), theme),
  pictureUrl,
});

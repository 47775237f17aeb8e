import { filesFor, type FontFile } from '../../../domain/theme/font-files';
import type { ThemeSettings } from '../../../domain/theme/settings';

export function fontFaces(family: string, files: FontFile[], basePath: string, display = 'swap'): string {
  const hasMedium = files.some(({ weight }) => weight === 500);
  return files
    .filter(({ weight }) => weight !== 600 || !hasMedium)
    .map(({ file, weight, unicodeRange }) => {
      // Where a family has no medium weight, its semibold stands in, so that the setting still shows.
      const face = `font-family:"${family}";font-weight:${weight === 600 ? 500 : weight};font-display:${display}`;
      return `@font-face{${face};src:url(${basePath}/assets/${file});unicode-range:${unicodeRange}}`;
    })
    .join('');
}

/** The Latin files of the name, the small print and the links. */
export function firstNeeded(files: FontFile[], linkWeight: ThemeSettings['fontWeight']): FontFile[] {
  const weights = linkWeight === 'normal' ? [400, 700] : [400, 500, 700];
  return filesFor('a', files).filter(({ weight }) => weights.includes(weight));
}

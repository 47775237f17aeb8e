export interface FontFile {
  /** Relative to /assets/. */
  file: string;
  weight: number;
  unicodeRange: string;
}

export type FontFiles = Record<string, FontFile[]>;

export function fontFaces(family: string, files: FontFile[], basePath: string): string {
  const hasMedium = files.some(({ weight }) => weight === 500);
  return files
    .filter(({ weight }) => weight !== 600 || !hasMedium)
    .map(({ file, weight, unicodeRange }) => {
      // Where a family has no medium weight, its semibold stands in, so that the setting still shows.
      const face = `font-family:"${family}";font-weight:${weight === 600 ? 500 : weight};font-display:swap`;
      return `@font-face{${face};src:url(${basePath}/assets/${file});unicode-range:${unicodeRange}}`;
    })
    .join('');
}

/** Leaves out the alphabets that a page does not use. */
export function filesFor(text: string, files: FontFile[]): FontFile[] {
  const covers = ({ unicodeRange }: FontFile) => {
    const ranges = unicodeRange
      .replace(/U\+/g, '')
      .replace(/[\dA-F]+/gi, '\\u{$&}')
      .replace(/,/g, '');
    return new RegExp(`[${ranges}]`, 'u').test(text);
  };
  return files.filter(covers);
}

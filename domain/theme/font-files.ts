export interface FontFile {
  /** Relative to /assets/. */
  file: string;
  weight: number;
  unicodeRange: string;
  /** The Latin file's measures, in em. `text` and `capitals` are the widths of a sample. */
  metrics?: { text: number; capitals: number; ascent: number; descent: number };
}

export type FontFiles = Record<string, FontFile[]>;

const patterns = new Map<string, RegExp>();

/** Leaves out the alphabets that a text does not use. */
export function filesFor(text: string, files: FontFile[]): FontFile[] {
  return files.filter(({ unicodeRange }) => {
    if (!patterns.has(unicodeRange)) {
      const ranges = unicodeRange
        .replace(/U\+/g, '')
        .replace(/[\dA-F]+/gi, '\\u{$&}')
        .replace(/,/g, '');
      patterns.set(unicodeRange, new RegExp(`[${ranges}]`, 'u'));
    }
    return patterns.get(unicodeRange)?.test(text);
  });
}

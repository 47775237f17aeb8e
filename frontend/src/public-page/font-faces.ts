import type { FontFile } from '@domain/theme/font-files';
import { CHOICES, type ThemeSettings } from '@domain/theme/settings';

/**
 * Fonts that visitors already have: Arial or its twin, and Android's Roboto. Their widths are those of the
 * sample text in scripts/lib/fonts.mjs, in em, as written and in capitals.
 */
const STAND_INS = {
  arial: {
    regular: { names: ['Arial', 'Liberation Sans'], text: 39.69, capitals: 53.49 },
    bold: { names: ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold'], text: 43.28, capitals: 54.06 },
  },
  roboto: {
    regular: { names: ['Roboto'], text: 39.85, capitals: 49.71 },
    bold: { names: ['Roboto Bold'], text: 40.65, capitals: 50.41 },
  },
};

/** Which of a page's two fonts some text is in, and which of its widths applies. */
const LETTERINGS = {
  text: { font: 'font', measure: 'text' },
  capitals: { font: 'font', measure: 'capitals' },
  heading: { font: 'heading', measure: 'text' },
  poster: { font: 'heading', measure: 'capitals' },
} as const;

/** Latin, Greek, Cyrillic and punctuation. The themes' fonts cover no other scripts. */
const STAND_IN_RANGE = 'U+0-52F,U+1E00-206F';

export function fontStack(lettering: keyof typeof LETTERINGS): string {
  const standIns = Object.keys(STAND_INS).map((name) => `${name}-${lettering}`);
  return `var(--${LETTERINGS[lettering].font}), ${standIns.join(', ')}, system-ui, sans-serif`;
}

/** Where a family has no medium weight, its semibold stands in, so that the setting still shows. */
function facesOf(files: FontFile[]): FontFile[] {
  const hasMedium = files.some(({ weight }) => weight === 500);
  return files.flatMap((file) => (file.weight !== 600 ? file : hasMedium ? [] : { ...file, weight: 500 }));
}

export function fontFaces(family: string, files: FontFile[], basePath: string): string {
  const hasOneAlphabet = new Set(files.map(({ unicodeRange }) => unicodeRange)).size === 1;
  // No stand-in matches a display face letter for letter, so a heading keeps its room and waits.
  const display = CHOICES.headingFont.some((name) => name === family) ? 'block' : 'swap';
  return facesOf(files)
    .map(({ file, weight, unicodeRange }) => {
      const face = `font-family:"${family}";font-weight:${weight};font-display:${display}`;
      return `@font-face{${face};src:url(${basePath}/assets/${file})${hasOneAlphabet ? '' : `;unicode-range:${unicodeRange}`}}`;
    })
    .join('');
}

/** Scales the fallback fonts in `css` to the web font's metrics, so that text does not shift when it loads. */
export function standInFaces(files: Record<'font' | 'heading', FontFile[]>, css: string): string {
  const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`;
  const families = Object.entries(STAND_INS)
    .flatMap(([name, faces]) =>
      Object.entries(LETTERINGS).map(([lettering, use]) => ({ family: `${name}-${lettering}`, ...use, ...faces })),
    )
    .filter(({ family }) => css.includes(family));
  const faces = families.flatMap(({ family, font, measure, regular, bold }) =>
    facesOf(files[font]).map(({ weight, metrics }) => {
      if (!metrics) return '';
      const standIn = weight === 700 ? bold : regular;
      const scale = metrics[measure] / standIn[measure];
      const source = standIn.names.map((name) => `local("${name}")`).join();
      const heights = `ascent-override:${percent(metrics.ascent / scale)};descent-override:${percent(metrics.descent / scale)}`;
      return `@font-face{font-family:${family};font-weight:${weight};src:${source};size-adjust:${percent(scale, 1)};${heights};unicode-range:${STAND_IN_RANGE}}`;
    }),
  );
  return faces.join('');
}

/** The font files that the name, the small print and the links use. */
export function firstNeeded(files: FontFile[], linkWeight: ThemeSettings['fontWeight']): FontFile[] {
  return facesOf(files).filter(({ weight }) => weight !== 500 || linkWeight !== 'normal');
}

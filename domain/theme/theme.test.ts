import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
import { word } from '../messages/message';
import { parseColor, toHex } from './color';
import { contrastRatio, MIN_CONTRAST, pageTextColor, textContrast } from './contrast';
import { paletteChanges, PALETTES } from './palettes';
import { THEME_RULES } from './settings';
import { customize, parseThemeChanges, settingsOf } from './theme-choice';
import { describeTheme, nameOfTheme } from './theme-names';
import { THEME_IDS, THEMES } from './themes';

test.each([
  ['#FA0', '#ffaa00'],
  ['#ffaa0080', '#ffaa0080'],
  [' RebeccaPurple ', '#663399'],
  ['transparent', '#00000000'],
  ['rgb(255, 128, 0)', '#ff8000'],
  ['rgba(0,0,0,.5)', '#00000080'],
  ['rgb(100% 0% 0% / 50%)', '#ff000080'],
  ['hsl(120deg 100% 25%)', '#008000'],
  ['hsl(-120, 100%, 50%)', '#0000ff'],
])('%s is the colour %s', (text, hex) => {
  expect(toHex(parseColor(text))).toBe(hex);
});

test.each([
  '',
  '#12345',
  'reddish',
  'constructor',
  'rgb(1, 2 3)',
  'rgb(1%, 2, 3)',
  'var(--x)',
  'url(x)',
  'red;}body{display:none',
  'red/**/',
])('%j is no colour', (text) => expect(parseColor(text)).toBeUndefined());

test('contrast follows WCAG', () => {
  expect(contrastRatio(parseColor('black'), parseColor('white'))).toBeCloseTo(21);
  expect(contrastRatio(parseColor('white'), parseColor('#767676'))).toBeCloseTo(4.54);
});

test('text that vanishes in the middle of a gradient is caught', () => {
  const backgroundGradient = { type: 'linear', direction: 0, colors: ['black', 'white'] };
  const settings = { ...THEMES.gradient.settings, backgroundGradient, profileTextColor: '#767676' };
  expect(textContrast(settings).profile).toBeLessThan(1.3);
});

describe.each(THEME_IDS)('%s', (id) => {
  const { settings } = THEMES[id];
  const lowest = (of) => Math.min(...Object.values(textContrast(of)));

  test('has only settings that a creator could choose', () => {
    expect(parseThemeChanges({ ...settings })).toEqual(settings);
  });

  test('is readable, on a solid or gradient background and with every palette', () => {
    const palettes = Object.values(PALETTES).map((palette) =>
      settingsOf(customize({ id, customSettings: {} }, paletteChanges(palette))),
    );
    for (const variant of [
      { ...settings, backgroundType: 'solid' },
      { ...settings, backgroundType: 'gradient' },
      ...palettes,
    ]) {
      expect(lowest(variant)).toBeGreaterThanOrEqual(MIN_CONTRAST);
    }
  });
});

test('every palette is readable, whatever own colours came before it', () => {
  const color = fc.stringMatching(/^#[0-9a-f]{8}$/);
  const names = Object.keys(THEMES.default.settings).filter((name) => name.endsWith('Color'));
  const own = fc.record({
    ...Object.fromEntries(names.map((name) => [name, color])),
    backgroundType: fc.constantFrom('solid', 'gradient', 'image'),
    backgroundImage: fc.constant({ pictureId: 'p', opacity: 100, blur: 0 }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...THEME_IDS),
      own,
      fc.constantFrom(...Object.values(PALETTES)),
      (id, customSettings, palette) => {
        const { profile, links } = textContrast(settingsOf(customize({ id, customSettings }, paletteChanges(palette))));
        expect(Math.min(profile, links)).toBeGreaterThanOrEqual(MIN_CONTRAST);
      },
    ),
  );
});

test.each([
  [{ maxWidth: 820 }, 'maxWidth must be a number from 400 to 800, in steps of 20'],
  [{ linkBorderWidth: '2' }, 'linkBorderWidth must be a number from 0 to 4, in steps of 1'],
  [{ fontFamily: 'Comic Sans' }, expect.stringMatching(/^fontFamily must be one of: Inter, /)],
  [{ customCSS: 'body{}' }, 'There is no field named customCSS'],
  [
    { backgroundGradient: { type: 'linear', direction: 0, colors: ['red', 'x)'] } },
    expect.stringMatching(/^backgroundGradient\.colors\[1\] must be a color/),
  ],
  [
    { backgroundImage: { pictureId: 'https://example.com/x', opacity: 50, blur: 0 } },
    expect.stringMatching(/id of an uploaded picture/),
  ],
])('%j is refused', (changes, message) => {
  expect(problemWith(() => parseThemeChanges(changes))).toEqual(message);
});

test('no accepted value holds a character that could end a CSS value', () => {
  const pieces = fc.constantFrom(
    'red',
    '#fff',
    'rgb(1,2,3)',
    'Inter',
    'left',
    ';',
    '}',
    '"',
    '\\',
    '<',
    '/*',
    ' ',
    '\n',
    'url(x)',
  );
  const text = fc.array(pieces, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(THEME_RULES)), text, (name, value) => {
      if (problemWith(() => parseThemeChanges({ [name]: value }))) return;
      accepted++;
      expect(parseThemeChanges({ [name]: value })[name]).toMatch(/^[\w#(), .%/+-]+$/);
    }),
    { numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(50);
});

describe('text is checked against what is really behind it', () => {
  const rose = (customSettings) => settingsOf({ id: 'rose', customSettings });

  test('Rose Garden on a dark background keeps dark text in its card, and gets light headings', () => {
    const settings = rose({ backgroundColor: '#4a1230' });
    expect([settings.profileTextColor, pageTextColor(settings)]).toEqual(['#6b1531', '#fffafb']);
    expect(textContrast(settings).page).toBeGreaterThan(12);
  });

  test('text that is left to the theme is readable on any solid colours, in every theme', () => {
    const color = fc.oneof(fc.stringMatching(/^#[0-9a-f]{6}$/), fc.stringMatching(/^#[0-9a-f]{8}$/));
    const backgrounds = fc.record(
      { backgroundColor: color, profileBackgroundColor: color, linkBackgroundColor: color },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.constantFrom(...THEME_IDS), backgrounds, (id, own) => {
        const contrast = textContrast(settingsOf({ id, customSettings: { ...own, backgroundType: 'solid' } }));
        expect(Math.min(...Object.values(contrast))).toBeGreaterThanOrEqual(MIN_CONTRAST);
      }),
      { numRuns: 300 },
    );
  });

  test("a creator's own text colour stays, and is reported", () => {
    const settings = rose({
      backgroundColor: '#4a1230',
      profileBackgroundColor: 'transparent',
      profileTextColor: 'maroon',
    });
    expect(pageTextColor(settings)).toBe('maroon');
    expect(textContrast(settings).page).toBeLessThan(1.5);
  });

  test('over a picture, which may be light or dark, the colour stays and is reported', () => {
    const settings = rose({ backgroundType: 'image', backgroundImage: { pictureId: 'p', opacity: 100, blur: 0 } });
    expect(pageTextColor(settings)).toBe('#6b1531');
    expect(textContrast(settings).page).toBeLessThan(MIN_CONTRAST);
  });
});

test.each([
  [{}, 'Oswald'],
  [{ fontFamily: 'Lato' }, 'same'],
  [{ fontFamily: 'Lato', headingFont: 'Fraunces' }, 'Fraunces'],
] as const)('with %j, the heading font of Sunset Glow is %s', (customSettings, headingFont) => {
  expect(settingsOf({ id: 'sunset', customSettings }).headingFont).toBe(headingFont);
});

test('each theme has a name and a description of its own', () => {
  const texts = THEME_IDS.flatMap((id) => [word(nameOfTheme(id)), word(describeTheme(id))]);
  expect(new Set(texts).size).toBe(2 * THEME_IDS.length);
});

import fc from 'fast-check';
import { parseColor } from './color';
import { MIN_CONTRAST, textContrast } from './contrast';
import { paletteChanges } from './palettes';
import { palettesFrom } from './picture-palettes';
import { customize, parseThemeChanges, settingsOf } from './theme-choice';
import { THEME_IDS } from './themes';

const patch = (count, ...rgba) => Array.from({ length: count }, () => rgba).flat();

function strongestChannel(color) {
  const channels = parseColor(color).slice(0, 3);
  return ['red', 'green', 'blue'][channels.indexOf(Math.max(...channels))];
}

test('any pixels give palettes that can be saved, and are readable in any theme', () => {
  const channel = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
  const pixels = fc.array(fc.tuple(channel, channel, channel, channel), { maxLength: 40 });
  fc.assert(
    fc.property(fc.constantFrom(...THEME_IDS), pixels, (id, picture) => {
      for (const palette of Object.values(palettesFrom(picture.flat()))) {
        const theme = customize({ id, customSettings: {} }, parseThemeChanges({ ...paletteChanges(palette) }));
        expect(Math.min(...Object.values(textContrast(settingsOf(theme))))).toBeGreaterThanOrEqual(MIN_CONTRAST);
      }
    }),
    { numRuns: 500 },
  );
});

test('the main colour fills the page and a second one the links, and grey or clear pixels count for nothing', () => {
  const { vivid } = palettesFrom([
    ...patch(500, 128, 128, 128, 255),
    ...patch(500, 0, 255, 0, 0),
    ...patch(30, 210, 40, 30, 255),
    ...patch(20, 210, 90, 30, 255),
    ...patch(10, 30, 60, 200, 255),
  ]);
  expect([vivid.background, vivid.primary].map(strongestChannel)).toEqual(['red', 'blue']);
});

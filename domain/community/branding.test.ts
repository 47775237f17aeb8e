import fc from 'fast-check';
import { NO_BRAND, withKit } from '../agency/brand-kit';
import { parseColor, toHex } from '../theme/color';
import { contrastRatio, textContrast } from '../theme/contrast';
import { settingsOf } from '../theme/theme-choice';
import { THEME_IDS } from '../theme/themes';
import { shadesOf } from './branding';

const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map((channels) => toHex([...channels, 1]));

test("any colour of a site's gives one that can be read on the app's surfaces", () => {
  const isReadable = (given) => {
    const shades = shadesOf(given);
    for (const surface of ['#ffffff', '#efebe2', shades['brand-soft']])
      expect(contrastRatio(parseColor(shades.brand), parseColor(surface))).toBeGreaterThanOrEqual(4.5);
  };
  fc.assert(fc.property(color, isReadable), { examples: [['#ffffff'], ['#ffff00'], ['#000000']], numRuns: 300 });
  expect(shadesOf('#7a1fa2').brand).toBe('#7a1fa2');
});

test('any brand kit leaves text readable in any theme', () => {
  fc.assert(
    fc.property(color, color, fc.constantFrom(...THEME_IDS), (backgroundColor, buttonColor, id) => {
      const theme = withKit({ id, customSettings: {} }, { ...NO_BRAND, backgroundColor, buttonColor });
      expect(Math.min(...Object.values(textContrast(settingsOf(theme))))).toBeGreaterThanOrEqual(4.5);
    }),
  );
});

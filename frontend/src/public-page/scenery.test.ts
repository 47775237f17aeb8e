import { settingsOf } from '@domain/theme/theme-choice';
import { THEME_IDS, THEMES } from '@domain/theme/themes';
import { sceneHidesText } from './scenery';

test.each(THEME_IDS)('%s has its scene, on a solid background and on its gradient', (id) => {
  for (const backgroundType of ['solid', 'gradient'] as const)
    expect(sceneHidesText(id, { ...THEMES[id].settings, backgroundType })).toBe(false);
});

test.each([
  ['gradient', { backgroundType: 'solid', backgroundColor: 'white' }, true],
  ['gradient', { backgroundType: 'solid', backgroundColor: 'navy' }, false],
  ['ocean', { linkBorderColor: 'navy' }, true],
  ['rose', { backgroundColor: '#4a1230' }, true],
  ['forest', { backgroundColor: 'black' }, false],
] as const)('%s with %j loses its scene: %s', (id, customSettings, isLost) => {
  expect(sceneHidesText(id, settingsOf({ id, customSettings }))).toBe(isLost);
});

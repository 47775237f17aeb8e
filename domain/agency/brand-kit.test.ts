import { settingsOf } from '../theme/theme-choice';
import { NO_BRAND, withKit } from './brand-kit';

test.each([
  [{ fontFamily: 'Oswald' }, { fontFamily: 'Oswald', headingFont: 'Unbounded' }],
  [
    { fontFamily: 'Oswald', headingFont: 'same' },
    { fontFamily: 'Oswald', headingFont: 'same' },
  ],
])('a kit of %j changes only the fonts that it names', (fonts, expected) => {
  expect(settingsOf(withKit({ id: 'neon', customSettings: {} }, { ...NO_BRAND, ...fonts }))).toMatchObject(expected);
});

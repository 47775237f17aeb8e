import { intl } from './formats';
import { word } from './message';

test.each([
  [intl.date('2025-03-01'), '2025-03-01', '01.03.2025'],
  [intl.date('2025-03-01T09:30'), '2025-03-01 09:30', '01.03.2025, 09:30'],
  [intl.days('2025-03-01'), 'Mar 1, 2025', '01.03.2025'],
  [intl.month('2025-03'), 'March 2025', 'März 2025'],
  [intl.country('FR'), 'France', 'Frankreich'],
  [intl.language('ja'), 'Japanese', 'Japanisch'],
])('%j is worded for its reader, after it was stored', (value, english, german) => {
  const stored = JSON.parse(JSON.stringify(value));
  expect([word(stored, 'en'), word(stored, 'de')]).toEqual([english, german]);
});

import { word } from '../messages/message';
import { msg } from '../messages/report.generated';
import { DIMENSION_NAMES, DIMENSIONS } from './dimensions';

test.each(DIMENSION_NAMES)('the catalogue has words for %s and its choices', (name) => {
  for (const message of [msg.dimensionTitle, msg.dimensionHeading, msg.filterLabel])
    expect(word(message({ name }), 'en')).not.toBe(name);
  for (const value of DIMENSIONS[name].choices ?? [])
    expect(word(msg.dimensionChoice({ value }), 'en')).not.toBe(value);
});

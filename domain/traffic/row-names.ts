import { intl } from '../messages/formats';
import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';
import { DIMENSIONS, type DimensionName } from './dimensions';
import { COUNTRY_CODE, NO_TAG, OTHER_ROW, UNKNOWN_COUNTRY } from './filters';

/** The API names these rows in English in every language, as filters take the same names. */
const BUILT_IN = new Map([
  ['Direct', msg.rowDirect()],
  ['QR code', msg.rowQrCode()],
  ['Unknown', msg.rowUnknown()],
  [NO_TAG, msg.rowNone()],
  [OTHER_ROW, msg.rowOther()],
]);

/** A row of a breakdown, or a filter's value, for a person to read. A country is given by its code. */
export function rowName(dimension: DimensionName, value: string): Message | string {
  if (dimension === 'country' && COUNTRY_CODE.test(value))
    return value === UNKNOWN_COUNTRY ? msg.rowUnknown() : intl.country(value);
  if (DIMENSIONS[dimension].choices && value !== OTHER_ROW) return msg.dimensionChoice({ value });
  const isVisitorsText = DIMENSIONS[dimension].isTag && !value.startsWith('(');
  return (!isVisitorsText && BUILT_IN.get(value)) || value;
}

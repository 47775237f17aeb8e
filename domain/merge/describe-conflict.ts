import type { Difference } from '../api/page';
import type { Block } from '../blocks/block';
import { changedFields, ifGiven } from '../changes';
import { isRecord } from '../fields';
import { describePath, nameOfField, nameOfSetting } from '../history/names';
import { msg } from '../messages/history.generated';
import { type Message, word } from '../messages/message';
import { labelOf } from '../page/built-in-names';
import { formatMoney } from '../payments/format-money';
import { capitalized, shorten } from '../text';
import type { ThemeChoice } from '../theme/theme-choice';
import { nameOfTheme } from '../theme/theme-names';
import { type Clash } from './merge';

const SHOWN_LENGTH = 240;
/** Of two long texts, this much is shown ahead of their first difference. */
const LEAD_IN = 40;

export const idOfConflict = ({ path }: Clash) => path.map(({ key }) => key).join('/');

/** Words what each side has, as the two texts must be compared to be shortened. */
export function describeConflict(
  clash: Clash,
  blockOf: (id: string) => Block | undefined,
  language: string,
): Difference {
  const { key = '', title } = clash.path.at(-1) ?? {};
  const isPicture = /(picture|thumbnail)Id$/i.test(key) && title === undefined;
  const say = (message: Message) => word(message, language);

  function showValue(value: unknown): string {
    if (typeof value === 'boolean') return say(value ? msg.valueOn() : msg.valueOff());
    if (Array.isArray(value)) return value.map(showValue).join(', ');
    if (isRecord(value)) return showFields(value).join(', ');
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  /** An id means nothing to a person. */
  function showField(name: string, value: unknown): string {
    if (typeof value !== 'string' || !name.endsWith('Id')) return showValue(value);
    if (name !== 'groupId') return say(msg.valueUpload());
    return ifGiven(blockOf(value), (group) => word(labelOf(group), language)) ?? '';
  }

  const showFields = (fields: object, nameOf = nameOfField) =>
    Object.entries(fields)
      .filter(([name]) => name !== 'id')
      .map(([name, value]) =>
        say(msg.fieldValue({ field: nameOf(name), value: showField(name, value) || msg.noValue() })),
      );

  function show(value: unknown): string {
    if (title !== undefined) {
      if (!isRecord(value)) return value === undefined ? say(msg.valueDeleted()) : showValue(value);
      const changes = changedFields<Record<string, unknown>>(isRecord(clash.base) ? clash.base : {}, value) ?? {};
      if (typeof changes.price === 'number')
        changes.price = formatMoney(changes.price, String(value.currency), language);
      return capitalized(showFields(changes).join('\n'));
    }
    if (key === 'theme') {
      const { id, customSettings } = value as ThemeChoice;
      return [say(nameOfTheme(id)), ...showFields(customSettings, nameOfSetting)].join('\n');
    }
    if (key === 'isActive') return say(value ? msg.valueVisible() : msg.valueHidden());
    const owner = blockOf(clash.path.at(-2)?.key ?? '');
    if (key === 'price' && owner?.kind === 'product') return formatMoney(value as number, owner.currency, language);
    if (value === undefined) return say(msg.valueOfTheme());
    // The app draws a picture from its id.
    return isPicture ? showValue(value) : showField(key, value);
  }

  const [mine, theirs] = fromFirstDifference(show(clash.mine), show(clash.theirs));
  return { name: say(describePath(clash.path, true)), mine, theirs, ...(isPicture && { isPicture }) };
}

/** Two long texts that begin alike would look the same once they are shortened. */
function fromFirstDifference(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = same < SHOWN_LENGTH - LEAD_IN ? 0 : same - LEAD_IN;
  // The cut must not fall inside a surrogate pair.
  const cut = (text: string) => (start > 0 ? `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}` : text);
  return [shorten(cut(a), SHOWN_LENGTH), shorten(cut(b), SHOWN_LENGTH)];
}

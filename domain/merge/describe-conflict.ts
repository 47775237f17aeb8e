import type { Difference } from '../api/page';
import { changedFields } from '../changes';
import { isRecord } from '../fields';
import { nameOfField, PROFILE_FIELD_NAMES } from '../history/field-names';
import { SETTING_NAMES } from '../history/setting-names';
import { capitalized, shorten } from '../text';
import type { ThemeChoice } from '../theme/theme-choice';
import { THEMES } from '../theme/themes';
import { type Clash, ORDER, type Path, type Side } from './merge';

const LIST_NAMES: Record<string, string> = { socialLinks: 'social icons' };
const SHOWN_LENGTH = 240;
/** Of two long texts, this much is shown ahead of their first difference. */
const LEAD_IN = 40;

export const quoted = (text: string) => `“${shorten(text.replace(/\s+/g, ' '), 60)}”`;

export const idOfConflict = ({ path }: Clash) => path.map(({ key }) => key).join('/');

/** Like "the bio", or "the status of “Berlin, 2025-06-01” in “Tour”". */
export function describePath(path: Path): string {
  const [last, parent] = [path.at(-1), path.at(-2)];
  const items = path.flatMap(({ title }) => (title === undefined ? [] : quoted(title)));
  const owner = items.reverse().join(' in ');
  if (!last || last.title !== undefined) return owner;
  const names: Record<string, string> = owner ? {} : parent ? SETTING_NAMES : PROFILE_FIELD_NAMES;
  const list = parent?.key ?? '';
  const name = last.key === ORDER ? `order of the ${LIST_NAMES[list] ?? list}` : names[last.key];
  return `the ${name ?? nameOfField(last.key)}${owner && ` of ${owner}`}`;
}

/** What each side has, in words. `titleOf` names a block by its id. */
export function describeConflict(clash: Clash, titleOf: (id: string) => string = String): Difference {
  const { key = '', title } = clash.path.at(-1) ?? {};
  const show = (side: Side): string => {
    const value = clash[side];
    if (title !== undefined) return value === undefined ? 'Deleted' : showItem(value, clash.base);
    if (key === 'theme') return showTheme(value as ThemeChoice);
    if (key === 'isActive') return value ? 'Visible' : 'Hidden';
    if (key === 'groupId' && typeof value === 'string') return titleOf(value);
    return value === undefined ? "The theme's own" : showValue(value);
  };
  const [mine, theirs] = fromFirstDifference(show('mine'), show('theirs'));
  const isPicture = /(picture|thumbnail)Id$/i.test(key) && title === undefined;
  return { name: capitalized(describePath(clash.path)), mine, theirs, ...(isPicture && { isPicture }) };
}

function showValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (Array.isArray(value)) return value.map(showValue).join(', ');
  if (isRecord(value)) return showFields(value, ', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

const showFields = (fields: object, separator: string, names: Record<string, string> = {}) =>
  Object.entries(fields)
    .filter(([name]) => name !== 'id')
    .map(([name, value]) => `${names[name] ?? nameOfField(name)}: ${showValue(value) || 'none'}`)
    .join(separator);

const showItem = (item: unknown, base: unknown) =>
  isRecord(item) ? capitalized(showFields(changedFields(base ?? {}, item) ?? {}, '\n')) : showValue(item);

const showTheme = ({ id, customSettings }: ThemeChoice) =>
  `${THEMES[id].name}\n${showFields(customSettings, '\n', SETTING_NAMES)}`.trim();

/** Two long texts that begin alike would look the same once they are shortened. */
function fromFirstDifference(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = same < SHOWN_LENGTH - LEAD_IN ? 0 : same - LEAD_IN;
  // The cut must not fall inside a surrogate pair.
  const cut = (text: string) => (start > 0 ? `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}` : text);
  return [shorten(cut(a), SHOWN_LENGTH), shorten(cut(b), SHOWN_LENGTH)];
}

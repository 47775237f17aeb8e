import { optionalUpload } from '../blocks/rules';
import { type FieldRule, flag, oneOf, text } from '../fields';
import { languageName, parseLanguage } from '../language/languages';
import { parseText } from '../text';

export const HEADERS = ['round', 'banner', 'photo'] as const;
export type Header = (typeof HEADERS)[number];

/** What a creator sets on a page, and visitors get. Versions, drafts, copies, imports and History all cover these. */
export interface PageFields {
  displayName: string;
  bio: string;
  /** For search results and shared previews. Empty means that the name is used. */
  seoTitle: string;
  /** Empty means that the bio is used. */
  seoDescription: string;
  /** Like `de` or `en-GB`. */
  language: string;
  header: Header;
  /** For a banner or a photo. */
  headerPictureId: string | null;
  /** On a wide screen, the header stands beside the blocks. */
  hasTwoColumns: boolean;
  showShare: boolean;
}

export type PageFieldName = keyof PageFields;

export interface PageField<Value> {
  /** To follow "the". */
  name: string;
  /** Also what a page has that was stored before the field existed. */
  blank: Value;
  rule: FieldRule<Value>;
  /** Only for free text. */
  maxLength?: number;
  isMultiline?: boolean;
  isPicture?: boolean;
  /** For History, where the usual words for its type will not do. */
  describeChange?(value: Value): string;
}

const freeText = (
  name: string,
  rule: { label: string; code: string; max: number; required?: true; multiline?: true },
) => ({
  name,
  blank: '',
  rule: (value: unknown, field = rule.label) => parseText(text(value, field), rule),
  maxLength: rule.max,
  isMultiline: rule.multiline,
});

export const PAGE_FIELDS = {
  displayName: freeText('display name', { label: 'Display name', code: 'display_name', max: 50, required: true }),
  bio: freeText('bio', { label: 'Bio', code: 'bio', max: 160, multiline: true }),
  seoTitle: freeText('search title', { label: 'Search title', code: 'seo_title', max: 70 }),
  seoDescription: freeText('search description', { label: 'Search description', code: 'seo_description', max: 160 }),
  language: {
    name: 'language',
    blank: 'en',
    rule: (value, name) => parseLanguage(text(value, name)),
    describeChange: (tag) => `changed the language to ${languageName(tag, 'en')}`,
  },
  header: {
    name: 'header layout',
    blank: 'round',
    rule: oneOf(HEADERS),
    describeChange: (header) => `changed the header to a ${header === 'round' ? 'round picture' : header}`,
  },
  headerPictureId: { name: 'header picture', blank: null, rule: optionalUpload, isPicture: true },
  hasTwoColumns: {
    name: 'columns',
    blank: false,
    rule: flag,
    describeChange: (isOn) => `switched two columns ${isOn ? 'on' : 'off'}`,
  },
  showShare: { name: 'share button', blank: false, rule: flag },
} satisfies { [Name in PageFieldName]: PageField<PageFields[Name]> };

export const EACH_PAGE_FIELD = Object.entries(PAGE_FIELDS) as [PageFieldName, PageField<unknown>][];

export function mapPageFields(valueOf: (name: PageFieldName, field: PageField<unknown>) => unknown): PageFields {
  return Object.fromEntries(
    EACH_PAGE_FIELD.map(([name, field]) => [name, valueOf(name, field)]),
  ) as object as PageFields;
}

export const BLANK_FIELDS = mapPageFields((_name, { blank }) => blank);
export const pageFieldsOf = (page: PageFields) => mapPageFields((name) => page[name]);

export const PICTURE_FIELDS = EACH_PAGE_FIELD.filter(([, { isPicture }]) => isPicture).map(([name]) => name);
export const TEXT_FIELDS = EACH_PAGE_FIELD.filter(([, { maxLength }]) => maxLength).map(([name]) => name);

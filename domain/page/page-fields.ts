import { optionalUpload } from '../blocks/rules';
import { type FieldRule, flag, oneOf, text } from '../fields';
import { parseLanguage } from '../language/languages';
import { intl } from '../messages/formats';
import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { parseText, type TextRule } from '../text';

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
  /** Search engines are told of an organisation, and not a person. */
  isBusiness: boolean;
}

export type PageFieldName = keyof PageFields;

export interface PageField<Value> {
  /** For the middle of a sentence. */
  name: Message;
  /** Also what a page has that was stored before the field existed. */
  blank: Value;
  rule: FieldRule<Value>;
  /** Only for free text. */
  maxLength?: number;
  isMultiline?: boolean;
  isPicture?: boolean;
  /** For History, where the usual words for its type will not do. */
  describeChange?(value: Value): Message;
}

const freeText = (name: Message, rule: TextRule) => ({
  name,
  blank: '',
  rule: (value: unknown, field = rule.code) => parseText(text(value, field), rule),
  maxLength: rule.max,
  isMultiline: rule.multiline,
});

export const PAGE_FIELDS = {
  displayName: freeText(msg.fieldDisplayName(), {
    label: msg.labelDisplayName(),
    code: 'display_name',
    max: 50,
    required: true,
  }),
  bio: freeText(msg.fieldBio(), { label: msg.labelBio(), code: 'bio', max: 160, multiline: true }),
  seoTitle: freeText(msg.fieldSearchTitle(), { label: msg.labelSearchTitle(), code: 'seo_title', max: 70 }),
  seoDescription: freeText(msg.fieldSearchDescription(), {
    label: msg.labelSearchDescription(),
    code: 'seo_description',
    max: 160,
  }),
  language: {
    name: msg.fieldLanguage(),
    blank: 'en',
    rule: (value, name) => parseLanguage(text(value, name)),
    describeChange: (tag) => msg.languageChanged({ language: intl.language(tag) }),
  },
  header: {
    name: msg.fieldHeaderLayout(),
    blank: 'round',
    rule: oneOf(HEADERS),
    describeChange: (header) => msg.headerChanged({ header }),
  },
  headerPictureId: { name: msg.fieldHeaderPicture(), blank: null, rule: optionalUpload, isPicture: true },
  hasTwoColumns: {
    name: msg.fieldColumns(),
    blank: false,
    rule: flag,
    describeChange: (isOn) => msg.columnsSwitched({ isOn }),
  },
  showShare: { name: msg.fieldShareButton(), blank: false, rule: flag },
  isBusiness: { name: msg.fieldBusiness(), blank: false, rule: flag },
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

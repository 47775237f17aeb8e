import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A region changes only how dates are written. */
export const baseOf = (tag: string) => LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';

export const directionFor = (tag: string) => (baseOf(tag) === 'ar' ? 'rtl' : undefined);

export const languageName = (tag: string, inLanguage = tag) =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;

export function parseLanguage(input: string): string {
  const [, base = '', region] = /^([a-z]{2})(?:[-_]([a-z]{2}|\d{3}))?$/.exec(input.trim().toLowerCase()) ?? [];
  if (baseOf(base) !== base) {
    throw invalid('language_unknown', msg.languageUnknown({ languages: LANGUAGES.join(', ') }));
  }
  return region ? `${base}-${region.toUpperCase()}` : base;
}

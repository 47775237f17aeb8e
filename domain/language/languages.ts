import { LANGUAGES } from '../messages/languages.generated';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

/** A region changes only how dates are written. */
export const languageOfTag = (tag: string) => LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';

export const directionFor = (tag: string) => (RIGHT_TO_LEFT.includes(languageOfTag(tag)) ? 'rtl' : undefined);

export const languageName = (tag: string) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

export function parseLanguage(input: string): string {
  const [, base = '', region] = /^([a-z]{2})(?:[-_]([a-z]{2}|\d{3}))?$/.exec(input.trim().toLowerCase()) ?? [];
  if (languageOfTag(base) !== base) {
    throw invalid('language_unknown', msg.languageUnknown({ languages: LANGUAGES.join(', ') }));
  }
  return region ? `${base}-${region.toUpperCase()}` : base;
}

import type { Locale } from 'antd/es/locale';
import { createElement, Fragment, isValidElement, type ReactElement } from 'react';
import { LANGUAGES } from '@domain/messages/languages.generated';
import { addCatalogue, type Value, word, type Wordable } from '@domain/messages/message';
import { TRANSLATIONS } from '@domain/messages/translations.generated';
import { BRANDING } from './branding';
import english from './catalogues/en.generated';
import { SCREEN_TRANSLATIONS } from './catalogues/translations.generated';
import { tryStorage } from './storage';

// A tab has one language for as long as it is open, so a module may word its constants. To change it is to reload.

export let LANGUAGE = 'en';
/** The language with the browser's region for it, such as `en-GB`. Give it to `Intl`. */
export let LOCALE = 'en';
export let ANTD_LOCALE: Locale | undefined;

const CHOICE_KEY = 'linkfold-language';
const withoutRegion = (tag: string) => tag.split('-')[0] ?? '';

addCatalogue('en', english);

/** Has to finish before any screen's module is loaded. */
export async function loadLanguage(): Promise<void> {
  // Most browsers list English somewhere, so only their first language goes before the site's.
  const [first = '', ...others] = navigator.languages.map(withoutRegion);
  const chosen = tryStorage(() => localStorage.getItem(CHOICE_KEY));
  const wanted = [chosen ?? '', first, BRANDING.language ?? '', ...others];
  const language = wanted.find((each) => LANGUAGES.includes(each)) ?? 'en';
  const [rules, screens] = await Promise.all([TRANSLATIONS[language]?.(), SCREEN_TRANSLATIONS[language]?.()]);
  addCatalogue(language, { ...rules?.default, ...screens?.default });
  LANGUAGE = LOCALE = language;
  ANTD_LOCALE = screens?.antd;
  // Catalogues write numbers without a region, so its own digits would be mixed with theirs.
  const { numberingSystem } = new Intl.NumberFormat(language).resolvedOptions();
  const tag = navigator.languages.find((each) => withoutRegion(each) === language) ?? language;
  LOCALE = new Intl.Locale(tag, { numberingSystem, calendar: 'gregory' }).toString();
}

/** Reloads in another language, unless this browser cannot remember the choice. */
export function switchLanguage(language: string): void {
  if (language === LANGUAGE || !LANGUAGES.includes(language)) return;
  tryStorage(() => {
    localStorage.setItem(CHOICE_KEY, language);
    location.reload();
  });
}

/** Words a rule's message, or a list as "a, b and c". A string is a user's own text, and stays as it is. */
export const say = (message: Wordable) => word(message, LANGUAGE);

/**
 * Translates a screen's text, which is English in ICU MessageFormat. `npm run generate` collects each for the catalogues.
 * A word with two meanings takes a context, as in `t('state|Open')`.
 */
export const t = (text: string, values?: Record<string, Value>) => say({ id: text, values });

/** As `t`, where some values are elements, such as a link inside a sentence. */
export function rich(text: string, values: Record<string, Value | ReactElement>): ReactElement {
  const marked = Object.entries(values).map(([name, value]) => [name, isValidElement(value) ? `\0${name}\0` : value]);
  const parts = say({ id: text, values: Object.fromEntries(marked) as Record<string, Value> }).split('\0');
  return createElement(Fragment, null, ...parts.map((part, at) => (at % 2 ? (values[part] as ReactElement) : part)));
}

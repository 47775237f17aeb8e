import { FORMATS } from './formats';

/** Something to tell a person, before it is put in their language. It is plain data, so it can be stored. */
export interface Message {
  id: string;
  values?: Record<string, Value>;
}

/** A string is shown as it is, like a title that a user wrote. A list reads as "a, b and c". */
export type Wordable = string | Message | (string | Message)[];
export type Value = Wordable | number | boolean;

/** Compiled from a file in `locales/`, by id. */
export type Catalogue = Record<string, (values: Record<string, unknown>) => string>;

const english: Catalogue = {};
const catalogues = new Map([['en', english]]);

export function addCatalogue(language: string, texts: Catalogue): void {
  const known = catalogues.get(language);
  catalogues.set(language, known ? Object.assign(known, texts) : texts);
}

export const catalogueLanguages = () => [...catalogues.keys()];

/** The language in which to word something for a page in, say, `pt-BR`. It is English unless that catalogue is loaded. */
export const catalogueFor = (tag: string) => catalogueLanguages().find((each) => each === tag.split('-')[0]) ?? 'en';

/** Gives a function for each message of an area. Its English comes along, and stands in for a missing translation. */
export function messagesIn<Makers>(area: string, texts: Catalogue): Makers {
  const makers = Object.entries(texts).map(([name, text]) => {
    const id = `${area}.${name}`;
    english[id] = text;
    return [name, (values?: Message['values']): Message => (values ? { id, values } : { id })];
  });
  return Object.fromEntries(makers) as Makers;
}

/** Only an edge calls this: an answer, a mail, a screen or the command line. */
export function word(message: Wordable, language: string): string {
  if (typeof message === 'string') return message;
  if (Array.isArray(message)) {
    // British English puts no comma before "and".
    const list = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
    return list.format(message.map((item) => word(item, language)));
  }
  const format = FORMATS[message.id];
  if (format) return format(language, message.values?.value as string);
  const text = catalogues.get(language)?.[message.id] ?? english[message.id];
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? word(value, language) : value,
  ]);
  return text?.(Object.fromEntries(values) as Record<string, unknown>) ?? message.id;
}

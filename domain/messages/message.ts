/** Something to tell a person, before it is put in their language. It is plain data, so it can be stored. */
export interface Message {
  id: string;
  values?: Record<string, Value>;
}

/** A string is shown as it is, like a title that a user wrote. A list reads as "a, b and c". */
export type Value = string | number | boolean | Message | (string | Message)[];

/** Compiled from a file in `locales/`, by id. */
export type Catalogue = Record<string, (values: Record<string, unknown>) => string>;

const english: Catalogue = {};
const catalogues = new Map([['en', english]]);

export const addCatalogue = (language: string, catalogue: Catalogue) => void catalogues.set(language, catalogue);
export const catalogueLanguages = () => [...catalogues.keys()];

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
export function word(message: Message | string, language = 'en'): string {
  if (typeof message === 'string') return message;
  const text = catalogues.get(language)?.[message.id] ?? english[message.id];
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [name, wordValue(value, language)]);
  return text?.(Object.fromEntries(values) as Record<string, unknown>) ?? message.id;
}

function wordValue(value: Value, language: string): unknown {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value)) return word(value, language);
  // British English puts no comma before "and".
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(value.map((item) => word(item, language)));
}

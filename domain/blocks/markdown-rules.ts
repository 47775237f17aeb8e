export const MARKDOWN_OPTIONS = { breaks: true, linkify: true };

/** Only these are on, so HTML, pictures, code and tables stay text. */
export const MARKDOWN_RULES = ['emphasis', 'escape', 'heading', 'link', 'linkify', 'autolink', 'list', 'newline'];

/** Addresses stay as typed: the parser's own encoding makes a dead link of a host such as BÜCHER.example. */
export const MARKDOWN_LINKS = {
  normalizeLink: (url: string) => url,
  validateLink: (url: string) => /^(https?:\/\/|mailto:|tel:)/i.test(url),
};

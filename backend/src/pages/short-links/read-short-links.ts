import { headingKeys, readCsvRows } from '@backend/platform/text/csv-rows';
import { msg } from '@domain/messages/links.generated';
import { invalid } from '@domain/refusal';

export interface ShortLinkRow {
  line: number;
  slug: string;
  url: string;
  title: string;
}

const MAX_LINES = 20_000;

/** Against a heading in lower case, without spaces or signs. In each list, the first that a file has is used. */
const COLUMNS = {
  url: [/^(long|original|destination|target)(url|link)$|^(destination|target)$/, /^url$/],
  slug: [/^(shortcode|slug|backhalf|keyword)$/, /^(bitlink|shorturl|shortlink|shortenedurl)$/, /^link$/],
  custom: [/^custom(bit)?links?$/],
  title: [/^title$/],
};

/** The last part of an address like `bit.ly/spring`, or the cell itself. */
const slugIn = (cell: string) => cell.replace(/\/*([?#].*)?$/s, '').replace(/.*\//s, '');

/** Reads Bitly's or Shlink's CSV. A Bitlink with custom back-halves gives a row for each of them too. */
export async function readShortLinks(bytes: Buffer): Promise<ShortLinkRow[]> {
  const rows = await readCsvRows(bytes, MAX_LINES);
  const columnIn = (keys: string[], name: keyof typeof COLUMNS) =>
    COLUMNS[name].map((pattern) => keys.findIndex((key) => pattern.test(key))).find((index) => index >= 0) ?? -1;
  const headerAt = rows.findIndex(
    (row) => columnIn(headingKeys(row), 'url') >= 0 && columnIn(headingKeys(row), 'slug') >= 0,
  );
  const header = rows[headerAt];
  if (!header) throw invalid('import_unreadable', msg.shortLinkColumnsMissing());

  const keys = headingKeys(header);
  const [url, slug, custom, title] = (['url', 'slug', 'custom', 'title'] as const).map((name) => columnIn(keys, name));
  return rows.slice(headerAt + 1).flatMap(({ line, cells }) => {
    const cell = (column = -1) => cells[column] ?? '';
    const others = cell(custom)
      .slice(0, 2000)
      .split(/[\s,;|'"[\]]+/)
      .filter(Boolean);
    const slugs = new Set([cell(slug).slice(0, 2000), ...others].map(slugIn));
    return [...slugs].map((each) => ({ line, slug: each, url: cell(url), title: cell(title) }));
  });
}

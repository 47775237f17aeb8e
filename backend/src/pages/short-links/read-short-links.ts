import { headingKeys, readCsvRows } from '@backend/platform/text/csv-rows';
import { msg } from '@domain/messages/links.generated';
import { invalid } from '@domain/refusal';

export interface ShortLinkRow {
  line: number;
  slug: string;
  url: string;
  title: string;
  /** Those of `OWN_COLUMNS` that it fills in. */
  settings: Partial<Record<keyof typeof OWN_COLUMNS, string>>;
}

/** The headings that only our own file has, by their fields. */
export const OWN_COLUMNS = {
  expiresAt: 'expires_at',
  fallbackUrl: 'fallback_url',
  utmSource: 'utm_source',
  utmMedium: 'utm_medium',
  utmCampaign: 'utm_campaign',
};

const MAX_LINES = 20_000;

const CODE = /^(shortcode|slug|backhalf|keyword)$/;

/** Against a heading in lower case, without spaces or signs. In each list, the first that a file has is used. */
const COLUMNS = {
  url: [/^(long|original|destination|target)(url|link)$|^(destination|target)$/, /^url$/],
  slug: [/^(bitlink|shorturl|shortlink|shortenedurl)$/, /^link$/, CODE],
  code: [CODE],
  custom: [/^custom(bit)?links?$/],
  title: [/^title$/],
};

/** All that follows the host in an address like `bit.ly/spring`, or else the cell itself. */
const slugIn = (cell: string) => cell.replace(/^(\w+:\/\/)?[^/]*\.[^/]*\//, '').replace(/\/?([?#].*)?$/s, '');

/** Reads Bitly's, Shlink's or our own CSV. A Bitlink with custom back-halves gives a row for each of them too. */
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
  const [url, slug, code, custom, title] = (['url', 'slug', 'code', 'custom', 'title'] as const).map((name) =>
    columnIn(keys, name),
  );
  const own = Object.entries(OWN_COLUMNS).map(
    ([field, heading]) => [field, keys.indexOf(heading.replace('_', ''))] as const,
  );
  return rows.slice(headerAt + 1).flatMap(({ line, cells }) => {
    const cell = (column = -1) => cells[column] ?? '';
    const others = cell(custom)
      .slice(0, 2000)
      .split(/[\s,;|'"[\]]+/)
      .filter(Boolean);
    // A spreadsheet turns the code 00123 into 123, but leaves the address alone.
    const isCodeIntact = cell(code) && (!cell(slug) || cell(slug).endsWith(`/${cell(code)}`));
    const slugs = new Set([cell(isCodeIntact ? code : slug).slice(0, 2000), ...others].map(slugIn));
    const settings = Object.fromEntries(
      own.flatMap(([field, column]) => (cell(column) ? [[field, cell(column)]] : [])),
    );
    return [...slugs].map((each) => ({ line, slug: each, url: cell(url), title: cell(title), settings }));
  });
}

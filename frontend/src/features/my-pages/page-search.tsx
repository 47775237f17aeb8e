import { SearchOutlined } from '@ant-design/icons';
import { Input, type InputProps } from 'antd';
import type { PageSummary } from '@domain/api/my-pages';
import { LOCALE, t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';

/** A shorter list of pages needs no search. */
export const SEARCH_ABOVE = 6;

const searchable = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Sorted by name. */
export const findPages = <Page extends PageSummary>(pages: Page[], search: string) =>
  pages
    .filter(({ displayName, username }) =>
      searchable(`${displayName} @${username}`).includes(searchable(search.trim())),
    )
    .sort((a, b) => a.displayName.localeCompare(b.displayName, LOCALE, { numeric: true }));

export function PageSearch({
  onChange,
  ...props
}: Omit<InputProps, 'onChange'> & { onChange: (search: string) => void }) {
  return (
    <Input
      type="search"
      aria-label={t('Find a page')}
      placeholder={t('Find a page')}
      prefix={<SearchOutlined aria-hidden />}
      {...VERBATIM}
      {...props}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

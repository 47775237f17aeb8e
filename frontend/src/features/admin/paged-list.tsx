import { type ReactNode, useState } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { ADMIN_PAGE_SIZE, type Listing } from '@domain/api/admin';
import { EmptyState } from '@frontend/lib/ui/layout';
import { Pager, SearchInput } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';

/** A list's offset and search. The search is in the URL, so that one tab can link to a search in another. */
export function useListQuery() {
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';
  const [place, setPlace] = useState({ search, offset: 0 });
  return {
    search,
    offset: place.search === search ? place.offset : 0,
    setOffset: (offset: number) => setPlace({ search, offset }),
    setSearch: (text: string) =>
      setParams({ tab: params.get('tab') ?? '', search: text.trim() }, { replace: true, preventScrollReset: true }),
  };
}

type List = ReturnType<typeof useListQuery>;

export const searchIn = (tab: string, search: string) => `?${new URLSearchParams({ tab, search }).toString()}`;

export function SearchBox({ list: { search, setSearch }, label }: { list: List; label: string }) {
  // Typing replaces the address. Any other navigation starts the box afresh.
  const [{ key }, navigation] = [useLocation(), useNavigationType()];
  const [boxKey, setBoxKey] = useState(key);
  if (navigation !== NavigationType.Replace && key !== boxKey) setBoxKey(key);
  return (
    <SearchInput
      key={boxKey}
      aria-label={label}
      placeholder={label}
      defaultValue={search}
      maxLength={300}
      onSearch={setSearch}
    />
  );
}

interface Props<Item> {
  label: string;
  list: List;
  result: { data?: Listing<Item>; error?: unknown; refetch: () => unknown };
  whenFailed: string;
  whenEmpty: string;
  children: (item: Item) => ReactNode;
}

export function PagedList<Item>({
  label,
  list: { offset, setOffset },
  result: { data, error, refetch },
  whenFailed,
  whenEmpty,
  children,
}: Props<Item>) {
  if (error || !data) return <NotLoaded title={whenFailed} error={error} onRetry={refetch} />;
  return (
    <>
      {data.total === 0 ? <EmptyState title={whenEmpty} /> : <Rows label={label}>{data.items.map(children)}</Rows>}
      <Pager size={ADMIN_PAGE_SIZE} total={data.total} offset={offset} onChange={setOffset} />
    </>
  );
}

import { SearchOutlined } from '@ant-design/icons';
import { Input, Pagination, Skeleton } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ADMIN_PAGE_SIZE, type Listing } from '@domain/api/admin';
import { reasonFor } from '@frontend/lib/api';
import { VERBATIM } from '@frontend/lib/ui/form';
import { EmptyState } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';

const SEARCH_AFTER_MS = 300;

/** A list's place and search. The search lives in the address, so that one tab can lead to another's. */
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

export function SearchBox({ list, label }: { list: List; label: string }) {
  const typing = useRef<number>();
  useEffect(() => () => clearTimeout(typing.current), []);
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      defaultValue={list.search}
      maxLength={300}
      prefix={<SearchOutlined aria-hidden />}
      {...VERBATIM}
      onChange={({ target: { value } }) => {
        clearTimeout(typing.current);
        typing.current = window.setTimeout(() => list.setSearch(value), SEARCH_AFTER_MS);
      }}
    />
  );
}

interface Props<Item> {
  label: string;
  list: List;
  result: { data?: Listing<Item>; error?: unknown; refetch: () => unknown };
  whenEmpty: string;
  children: (item: Item) => ReactNode;
}

export function PagedList<Item>({
  label,
  list: { offset, setOffset },
  result: { data, error, refetch },
  whenEmpty,
  children,
}: Props<Item>) {
  // The last row of the last page may have gone.
  const isPastEnd = data !== undefined && offset > 0 && offset >= data.total;
  useEffect(() => {
    if (isPastEnd) setOffset(0);
  });
  if (error)
    return (
      <LoadError title={`Failed to load ${label.toLowerCase()}`} description={reasonFor(error)} onRetry={refetch} />
    );
  if (!data) return <Skeleton active title={false} />;
  if (data.total === 0) return <EmptyState title={whenEmpty} />;
  return (
    <>
      <Rows label={label}>{data.items.map(children)}</Rows>
      <Pagination
        simple
        hideOnSinglePage
        align="center"
        showSizeChanger={false}
        pageSize={ADMIN_PAGE_SIZE}
        total={data.total}
        current={offset / ADMIN_PAGE_SIZE + 1}
        onChange={(number) => setOffset((number - 1) * ADMIN_PAGE_SIZE)}
      />
    </>
  );
}

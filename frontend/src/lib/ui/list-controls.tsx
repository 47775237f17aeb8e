import { SearchOutlined } from '@ant-design/icons';
import { Input, type InputProps, Pagination } from 'antd';
import { useEffect, useRef } from 'react';
import { VERBATIM } from '@frontend/lib/ui/verbatim';

const SEARCH_AFTER_MS = 300;

/** Searches once the typing pauses. */
export function SearchInput({ onSearch, ...props }: InputProps & { onSearch: (text: string) => void }) {
  const typing = useRef<number>();
  useEffect(() => () => clearTimeout(typing.current), []);
  function type(text: string): void {
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => onSearch(text), SEARCH_AFTER_MS);
  }
  const prefix = <SearchOutlined aria-hidden />;
  return <Input type="search" prefix={prefix} {...VERBATIM} {...props} onChange={({ target }) => type(target.value)} />;
}

export function Pager(props: { size: number; total?: number; offset: number; onChange: (offset: number) => void }) {
  return (
    <Pagination
      simple
      hideOnSinglePage
      align="center"
      showSizeChanger={false}
      pageSize={props.size}
      total={props.total}
      current={props.offset / props.size + 1}
      onChange={(number) => props.onChange((number - 1) * props.size)}
    />
  );
}

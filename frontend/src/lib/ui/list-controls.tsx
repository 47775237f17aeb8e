import { SearchOutlined } from '@ant-design/icons';
import { Input, type InputProps, Pagination } from 'antd';
import { useEffect, useLayoutEffect, useRef } from 'react';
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

interface PagerProps {
  size: number;
  total?: number;
  offset: number;
  onChange: (offset: number) => void;
}

export function Pager({ size, total, offset, onChange }: PagerProps) {
  // The last row of the last page may have gone.
  useLayoutEffect(() => {
    if (total !== undefined && offset > 0 && offset >= total) onChange(size * Math.max(0, Math.ceil(total / size) - 1));
  });
  const place = useRef<HTMLSpanElement>(null);
  function turnTo(number: number): void {
    onChange((number - 1) * size);
    const list = place.current?.parentElement;
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
  return (
    <>
      <span ref={place} hidden />
      <Pagination
        simple
        hideOnSinglePage
        align="center"
        showSizeChanger={false}
        pageSize={size}
        total={total}
        current={offset / size + 1}
        onChange={turnTo}
      />
    </>
  );
}

import { Checkbox } from 'antd';
import { useState } from 'react';
import type { PageSummary } from '@domain/api/my-pages';
import { t } from '@frontend/lib/language';
import { checkWith } from '@frontend/lib/ui/form';
import { Chip } from '@frontend/lib/ui/layout';
import styles from './my-pages.module.css';
import { findPages, PageSearch, SEARCH_ABOVE } from './page-search';

export const SOME_PAGES = checkWith((ids) => (ids as string[]).length === 0 && t('Choose at least one page.'));

interface Props {
  pages: PageSummary[];
  /** In a form, its item gives this and `onChange`. */
  value?: string[];
  onChange?: (pageIds: string[]) => void;
}

/** Chooses any number of pages. "All" means all that the search has found. */
export function PagePicker({ pages, value: kept = [], onChange }: Props) {
  // A choice that was kept may name a page that has gone since.
  const value = kept.filter((id) => pages.some((page) => page.id === id));
  const [search, setSearch] = useState('');
  const matches = findPages(pages, search);
  const chosenCount = matches.filter(({ id }) => value.includes(id)).length;

  function choose(some: PageSummary[], isChosen: boolean): void {
    const ids = some.map(({ id }) => id);
    onChange?.([...value.filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])]);
  }

  return (
    <div className="stack" style={{ gap: 8 }}>
      {pages.length > SEARCH_ABOVE && (
        <PageSearch value={search} onChange={setSearch} onPressEnter={(event) => event.preventDefault()} />
      )}
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <Checkbox
          checked={chosenCount > 0 && chosenCount === matches.length}
          indeterminate={chosenCount > 0 && chosenCount < matches.length}
          onChange={({ target }) => choose(matches, target.checked)}
        >
          {t('All {count, number}', { count: matches.length })}
        </Checkbox>
        <small className="muted" role="status">
          {t('{count, number} chosen', { count: value.length })}
        </small>
      </div>
      <div className={styles.picker} role="group" aria-label={t('Pages')}>
        {matches.map((page) => (
          <Checkbox
            key={page.id}
            checked={value.includes(page.id)}
            onChange={({ target }) => choose([page], target.checked)}
          >
            <bdi>{page.displayName}</bdi>{' '}
            <bdi className="muted" dir="ltr">
              @{page.username}
            </bdi>{' '}
            {page.state === 'draft' && <Chip>{t('Draft')}</Chip>}
          </Checkbox>
        ))}
      </div>
    </div>
  );
}

import { useState } from 'react';
import { DIRECTORY_PAGE_SIZE } from '@domain/api/community';
import { Avatar } from '@frontend/features/page/avatar';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { EmptyState, Screen } from '@frontend/lib/ui/layout';
import { Pager, SearchInput } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import styles from './directory.module.css';

export default function Directory() {
  const [{ search, offset }, setQuery] = useState({ search: '', offset: 0 });
  const { data, error, refetch } = endpoints.usePublicDirectoryListQuery({ search, offset: String(offset) });

  return (
    <Screen title={t('Directory')} description={t('The pages that have asked to be listed here.')}>
      <SearchInput
        aria-label={t('Find a page')}
        placeholder={t('Find a page')}
        onSearch={(text) => setQuery({ search: text, offset: 0 })}
      />
      {(error ?? !data) && <NotLoaded title={t('Failed to load the directory')} error={error} onRetry={refetch} />}
      {data?.total === 0 && <EmptyState title={search ? t('No page has that name.') : t('No pages yet')} />}
      <ul className={`plain-list ${styles.entries}`} aria-label={t('Pages')}>
        {data?.items.map(({ username, displayName, bio, pictureId, url }) => (
          <li key={username}>
            <a className="card" href={url}>
              <span aria-hidden>
                <Avatar name={displayName} pictureId={pictureId} size={56} />
              </span>
              <span>
                <strong dir="auto">{displayName}</strong>
                <small className="muted" dir="auto">
                  {bio || `@${username}`}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Pager
        size={DIRECTORY_PAGE_SIZE}
        total={data?.total}
        offset={offset}
        onChange={(next) => setQuery({ search, offset: next })}
      />
    </Screen>
  );
}

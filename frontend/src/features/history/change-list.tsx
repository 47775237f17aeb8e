import { Button, Skeleton } from 'antd';
import type { Change, ChangeActor, HistoryPage } from '@domain/api/history';
import type { Origin } from '@domain/page/events';
import { endpoints } from '@frontend/lib/endpoints';
import { LOCALE, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import type { PageProps } from '../page/with-page';
import { EffectOfEdit } from './edit-effect';
import styles from './history.module.css';

/** A version of the live page, or of the draft that it had then. */
export interface Past {
  version: number;
  /** Whether restoring the version before would take its change back. */
  isToContent?: boolean;
  draft: boolean;
}

const pastOf = (version: number, type: string): Past => ({
  version,
  draft: type === 'DraftEdited' || type === 'DraftStarted',
  isToContent: /^(Block|SocialLink|Theme|Picture)/.test(type),
});

const historyApi = endpoints.injectEndpoints({
  endpoints: (build) => ({
    history: build.infiniteQuery<HistoryPage, void, number | null>({
      query: ({ pageParam }) => ({ url: 'history', params: { before: pageParam ?? undefined } }),
      infiniteQueryOptions: { initialPageParam: null, getNextPageParam: ({ nextBefore }) => nextBefore },
      providesTags: ['page'],
    }),
  }),
});

const ORIGINS: Record<Origin, string> = {
  app: t('App'),
  key: t('API key'),
  import: t('Import'),
  'auto-sort': t('Auto-sort'),
  promotion: t('Promotion'),
  cli: t('Operator'),
  demo: t('Sample data'),
  schedule: t('Schedule'),
};

interface Props extends PageProps {
  selected: number;
  onSelect: (past: Past) => void;
}

export function ChangeList({ page: { timeZone }, selected, onSelect }: Props) {
  const { data, isError, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    historyApi.useHistoryInfiniteQuery();
  const { user } = useSession();
  const loaded = data?.pages.flatMap(({ changes }) => changes) ?? [];
  const pageOf = (version: number) => data?.pageParams.findLast((before) => !before || before > version) ?? null;
  const isShared = loaded.some(({ actor }) => actor && actor.id !== user?.id);
  const nameOf = ({ id, accountName }: ChangeActor) =>
    id === user?.id ? t('You') : (accountName ?? t('A deleted account'));
  const days = new Map<string, Change[]>();
  for (const change of loaded) {
    const day = new Date(change.time).toLocaleDateString(LOCALE, { timeZone, dateStyle: 'full' });
    days.set(day, [...(days.get(day) ?? []), change]);
  }

  return (
    <div className="stack">
      {!data && !isError && <Skeleton active />}
      {[...days].map(([day, changes]) => (
        <Panel key={day} title={day}>
          <ol className={`plain-list ${styles.changes}`}>
            {changes.map(({ version, time, origin, type, summary, actor }) => (
              <li key={version}>
                <button aria-current={version === selected} onClick={() => onSelect(pastOf(version, type))}>
                  <span>{summary}</span>
                  <small className="muted">
                    <time dateTime={time}>
                      {new Date(time).toLocaleTimeString(LOCALE, { timeZone, timeStyle: 'short' })}
                    </time>{' '}
                    · {t('Version {version}', { version })}
                    {isShared && actor && (
                      <>
                        {' '}
                        · <bdi>{nameOf(actor)}</bdi>
                      </>
                    )}
                  </small>
                  <Chip tone={origin === 'app' ? 'neutral' : 'accent'}>{ORIGINS[origin]}</Chip>
                </button>
                <EffectOfEdit version={version} before={pageOf(version)} />
              </li>
            ))}
          </ol>
        </Panel>
      ))}
      {isError && <LoadError title={t('Failed to load your history')} onRetry={refetch} />}
      {hasNextPage && (
        <Button loading={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('Show Older Changes')}
        </Button>
      )}
    </div>
  );
}

import { Segmented } from 'antd';
import { useState } from 'react';
import { SPAM_KEPT_DAYS } from '@domain/api/messages';
import { MessageCard } from '@frontend/features/inbox/message-card';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { EmptyState, Screen } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';

const PAGE_SIZE = 20;
const KEEP_FRESH = { ...FRESH, pollingInterval: 20_000 };

export default function Inbox() {
  return (
    <Screen title={t('Inbox')} description={t('What visitors wrote in your contact form.')} isNarrow>
      <WithPage>{(page) => <Messages page={page} />}</WithPage>
    </Screen>
  );
}

function Messages({ page }: PageProps) {
  const [{ isSpam, offset }, show] = useState({ isSpam: false, offset: 0 });
  const query = { status: isSpam ? ('spam' as const) : undefined, offset: String(offset), limit: String(PAGE_SIZE) };
  const { currentData: data, isError, refetch } = endpoints.useMessagesListQuery(query, KEEP_FRESH);
  const spam = endpoints.useMessagesSummaryQuery(undefined, FRESH).data?.spam ?? 0;
  const folders = [
    { value: false, label: t('Messages') },
    { value: true, label: t('Spam ({count, number})', { count: spam }) },
  ];
  return (
    <>
      {(spam > 0 || isSpam) && (
        <Segmented<boolean>
          block
          aria-label={t('Inbox')}
          options={folders}
          value={isSpam}
          onChange={(chosen) => show({ isSpam: chosen, offset: 0 })}
        />
      )}
      {isSpam && (
        <p className="muted">
          {t('Spam is deleted after {days, plural, one {# day} other {# days}}.', { days: SPAM_KEPT_DAYS })}
        </p>
      )}
      {!data && <NotLoaded isError={isError} title={t('Failed to load your messages')} onRetry={refetch} />}
      {data?.total === 0 && <EmptyState title={t('No messages')} />}
      {data?.items.map((message) => (
        <MessageCard key={message.id} message={message} timeZone={page.timeZone} />
      ))}
      <Pager size={PAGE_SIZE} total={data?.total} offset={offset} onChange={(to) => show({ isSpam, offset: to })} />
    </>
  );
}

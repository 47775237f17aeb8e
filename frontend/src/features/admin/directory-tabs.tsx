import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Role } from '@domain/access/roles';
import type { PageRow } from '@domain/api/admin';
import { endpoints } from '@frontend/lib/endpoints';
import { formatDay, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { InvitePeopleButton } from './invite-people';
import { OperationButton, OperationMenu } from './operation-dialog';
import { accountOperations, CREATE_ACCOUNT, INVITE, pageOperations } from './operations';
import { PagedList, SearchBox, searchIn, useListQuery } from './paged-list';

const MARKS = {
  operator: t('Operator'),
  unconfirmed: t('Unconfirmed'),
  draft: t('Draft'),
  blocked: t('Blocked'),
  badge: t('Badge'),
  trusted: t('Trusted'),
};
type Mark = keyof typeof MARKS;

function Marks({ marks }: { marks: Partial<Record<Mark, boolean>> }) {
  return (Object.keys(marks) as Mark[])
    .filter((mark) => marks[mark])
    .map((mark) => (
      <Fragment key={mark}>
        <Chip tone={mark === 'blocked' || mark === 'unconfirmed' ? 'accent' : 'neutral'}>{MARKS[mark]}</Chip>{' '}
      </Fragment>
    ));
}

/** Each leads to its row in another tab. */
function Mentions({ tab, entries }: { tab: string; entries: { id: string; name: string; role: Role }[] }) {
  return entries.slice(0, 10).map(({ id, name, role }) => (
    <Fragment key={id}>
      {' '}
      ·{' '}
      <Link to={searchIn(tab, id)}>
        <bdi>{name}</bdi>
      </Link>
      {role !== 'owner' && ` ${t('({role, select, editor {editor} other {analyst}})', { role })}`}
    </Fragment>
  ));
}

export function AccountsTab() {
  const list = useListQuery();
  const result = endpoints.useDirectoryFindAccountsQuery({ search: list.search, offset: String(list.offset) });
  const isByInvitation = endpoints.useSiteInfoQuery().data?.signups === 'invitation';
  return (
    <Panel
      title={t('Accounts')}
      actions={
        <>
          {isByInvitation && <OperationButton operation={INVITE} />}
          <InvitePeopleButton />
          <OperationButton operation={CREATE_ACCOUNT} />
        </>
      }
    >
      <SearchBox list={list} label={t('Email, phone, username or domain')} />
      <PagedList
        label={t('Accounts')}
        list={list}
        result={result}
        whenFailed={t('Failed to load accounts')}
        whenEmpty={t('No account matches that')}
      >
        {(account) => {
          const { id, name, createdAt, pages, isOperator, isConfirmed, blockReason } = account;
          return (
            <Row
              key={id}
              title={name}
              tag={<Marks marks={{ operator: isOperator, unconfirmed: !isConfirmed, blocked: blockReason !== null }} />}
              note={
                <>
                  {t('Joined {day}', { day: formatDay(createdAt) })}
                  <Mentions tab="pages" entries={pages.map((page) => ({ ...page, name: `@${page.username}` }))} />
                  {blockReason && ` · ${t('“{title}”', { title: blockReason })}`}
                </>
              }
            >
              <OperationMenu name={name} operations={accountOperations(account)} />
            </Row>
          );
        }}
      </PagedList>
    </Panel>
  );
}

export function PageEntry({ page, children }: { page: PageRow; children?: ReactNode }) {
  const { username, displayName, url, state, isVerified, isTrusted, members, blockReason } = page;
  const address =
    state === 'published' ? (
      <a href={url} target="_blank" rel="noreferrer">
        {withoutScheme(url)}
      </a>
    ) : (
      withoutScheme(url)
    );
  return (
    <Row
      title={`@${username}`}
      tag={
        <Marks
          marks={{ draft: state === 'draft', blocked: state === 'blocked', badge: isVerified, trusted: isTrusted }}
        />
      }
      note={
        <>
          <bdi>{displayName}</bdi> · <bdi dir="ltr">{address}</bdi>
          <Mentions tab="accounts" entries={members} />
          {blockReason && ` · ${t('“{title}”', { title: blockReason })}`}
          {children}
        </>
      }
    >
      <OperationMenu name={`@${username}`} operations={pageOperations(page)} />
    </Row>
  );
}

export function PagesTab() {
  const list = useListQuery();
  const result = endpoints.useDirectoryFindPagesQuery({ search: list.search, offset: String(list.offset) });
  return (
    <Panel title={t('Pages')}>
      <SearchBox list={list} label={t('Name, address, domain or email')} />
      <PagedList
        label={t('Pages')}
        list={list}
        result={result}
        whenFailed={t('Failed to load pages')}
        whenEmpty={t('No page matches that')}
      >
        {(page) => <PageEntry key={page.id} page={page} />}
      </PagedList>
    </Panel>
  );
}

import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Role } from '@domain/access/roles';
import type { PageRow } from '@domain/api/admin';
import { endpoints } from '@frontend/lib/endpoints';
import { formatDay, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { OperationButton, OperationMenu } from './operation-dialog';
import { accountOperations, CREATE_ACCOUNT, INVITE, pageOperations } from './operations';
import { PagedList, SearchBox, searchIn, useListQuery } from './paged-list';

function Marks({ marks }: { marks: Record<string, unknown> }) {
  return Object.keys(marks)
    .filter((mark) => marks[mark])
    .map((mark) => (
      <Fragment key={mark}>
        <Chip tone={[t('Blocked'), t('Unconfirmed')].includes(mark) ? 'accent' : 'neutral'}>{mark}</Chip>{' '}
      </Fragment>
    ));
}

/** Each leads to its row in another tab. */
function Mentions({ tab, entries }: { tab: string; entries: { id: string; name: string; role: Role }[] }) {
  return entries.slice(0, 10).map(({ id, name, role }) => (
    <Fragment key={id}>
      {' '}
      · <Link to={searchIn(tab, id)}>{name}</Link>
      {role !== 'owner' && ` (${role})`}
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
          <OperationButton operation={CREATE_ACCOUNT} />
        </>
      }
    >
      <SearchBox list={list} label={t('Email, phone, username or domain')} />
      <PagedList label={t('Accounts')} list={list} result={result} whenEmpty={t('No account matches that')}>
        {(account) => {
          const { id, name, createdAt, pages, isOperator, isConfirmed, blockReason } = account;
          return (
            <Row
              key={id}
              title={name}
              tag={<Marks marks={{ Operator: isOperator, Unconfirmed: !isConfirmed, Blocked: blockReason !== null }} />}
              note={
                <>
                  Joined {formatDay(createdAt)}
                  <Mentions tab="pages" entries={pages.map((page) => ({ ...page, name: `@${page.username}` }))} />
                  {blockReason && ` · “${blockReason}”`}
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
          marks={{ Draft: state === 'draft', Blocked: state === 'blocked', Badge: isVerified, Trusted: isTrusted }}
        />
      }
      note={
        <>
          <bdi>{displayName}</bdi> · {address}
          <Mentions tab="accounts" entries={members} />
          {blockReason && ` · “${blockReason}”`}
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
      <PagedList label={t('Pages')} list={list} result={result} whenEmpty={t('No page matches that')}>
        {(page) => <PageEntry key={page.id} page={page} />}
      </PagedList>
    </Panel>
  );
}

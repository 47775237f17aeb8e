import { CheckOutlined, DownOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { PageSummary } from '@domain/api/my-pages';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { later } from '@frontend/lib/ui/later';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useMediaQuery } from '@frontend/lib/use-media-query';
import { usePage } from '../page/use-page';
import { ROLE_NAMES } from '../team/role-words';
import styles from './my-pages.module.css';
import { PageAvatar, PageName } from './page-name';
import { findPages, PageSearch, SEARCH_ABOVE } from './page-search';
import { mayOpen, permissionFor } from './screen-access';
import { useMyPages, usePageUrls } from './use-my-pages';

// Its form would otherwise be part of every screen, for those with one page too.
const NewPageDialog = later(async () => (await import('./new-page')).NewPageDialog);

export function PageSwitcher() {
  const { current, mayCreate, refetch } = useMyPages();
  const shown = usePage().page ?? current;
  const [dialog, setDialog] = useState<'switch' | 'create'>();
  const close = () => setDialog(undefined);

  function open(): void {
    setDialog('switch');
    // Edits to other pages are not followed live, so their names may be out of date.
    void refetch();
  }

  return (
    <>
      <button className={styles.switcher} aria-haspopup="dialog" onClick={open}>
        {shown && <PageAvatar page={shown} size={28} />}
        <span className="visually-hidden">{t('Switch page:')}</span>{' '}
        <bdi>{shown?.displayName ?? t('Choose a page')}</bdi>
        <DownOutlined aria-hidden />
      </button>
      <Dialog open={dialog === 'switch'} title={t('Switch Page')} width={440} onClose={close}>
        <PageChoices onChosen={close} />
        <div className={`row ${styles.more}`}>
          <span onClick={close}>
            <LinkButton to={SCREENS.pages}>{t('All Pages')}</LinkButton>
          </span>
          {mayCreate && (
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => setDialog('create')}>
              {t('New Page')}
            </Button>
          )}
        </div>
      </Dialog>
      <NewPageDialog open={dialog === 'create'} onClose={close} />
    </>
  );
}

function PageChoices({ onChosen }: { onChosen: () => void }) {
  const { pages, current } = useMyPages();
  const { urlOnPage } = usePageUrls();
  const screenOn = useSameScreen();
  const hasKeyboard = useMediaQuery('(pointer: fine)');
  const [search, setSearch] = useState('');
  const list = useRef<HTMLUListElement>(null);
  const matches = findPages(pages, search);

  return (
    <div className="stack" style={{ marginTop: 16, gap: 12 }}>
      {pages.length > SEARCH_ABOVE && (
        <PageSearch
          autoFocus={hasKeyboard}
          value={search}
          onChange={setSearch}
          onPressEnter={(event) => {
            event.preventDefault();
            if (search.trim()) list.current?.querySelector('a')?.click();
          }}
        />
      )}
      <ul ref={list} className={`plain-list ${styles.choices}`} aria-label={t('Pages')}>
        {matches.map((page) => (
          <li key={page.id}>
            <a href={urlOnPage(page.id, screenOn(page))} aria-current={page.id === current?.id} onClick={onChosen}>
              <PageName page={page} note={page.role !== 'owner' && ROLE_NAMES[page.role]} />
              {page.id === current?.id && <CheckOutlined aria-hidden />}
            </a>
          </li>
        ))}
      </ul>
      {matches.length === 0 && (
        <p className="muted" role="status">
          {t('No page has that name.')}
        </p>
      )}
    </div>
  );
}

/** Switching keeps the screen and its filters, where they make sense on the other page. */
function useSameScreen() {
  const { pathname, search } = useLocation();
  const filters = new URLSearchParams(search);
  filters.delete('linkId');
  const isAboutPage = permissionFor(pathname) !== undefined || pathname === SCREENS.profile;
  const query = filters.toString();
  const here = query ? `${pathname}?${query}` : pathname;
  return ({ role }: PageSummary) => (isAboutPage && mayOpen(role, pathname) ? here : SCREENS.dashboard);
}

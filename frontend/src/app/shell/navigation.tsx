import { MenuOutlined } from '@ant-design/icons';
import { useState } from 'react';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { later } from '@frontend/lib/ui/later';
import { useIsWide } from '@frontend/lib/use-media-query';
import { GetStarted, PlaceLinks } from './place-links';
import { ASSISTANT, MAIN, SIGNED_OUT, useMenuNotice } from './places';
import styles from './shell.module.css';

// No screen waits for the menus.
const AccountMenu = later(async () => (await import('./menus')).AccountMenu, <span className={styles.account} />);
const MenuSheet = later(async () => (await import('./menus')).MenuSheet);

export function Navigation() {
  const { user } = useSession();
  if (!useIsWide()) return user ? <BottomBar /> : <MenuOpener />;
  return (
    <>
      <nav className={styles.links} aria-label={t('Main')}>
        <PlaceLinks places={user ? [...MAIN, ASSISTANT] : SIGNED_OUT} />
      </nav>
      {user ? <AccountMenu /> : <GetStarted />}
    </>
  );
}

function BottomBar() {
  return (
    <nav className={styles.bottom} aria-label={t('Main')} data-bottom-bar>
      <PlaceLinks places={MAIN} hasIcons />
      <MenuOpener />
    </nav>
  );
}

function MenuOpener() {
  const [isOpen, setOpen] = useState(false);
  const notice = useMenuNotice();
  return (
    <>
      <button
        className={styles.opener}
        aria-label={notice ? t('Open menu, {notice}', { notice }) : t('Open menu')}
        aria-expanded={isOpen}
        data-notice={notice !== undefined}
        onClick={() => setOpen(true)}
      >
        <MenuOutlined aria-hidden />
        {t('Menu')}
      </button>
      <MenuSheet isOpen={isOpen} onClose={() => setOpen(false)} />
    </>
  );
}

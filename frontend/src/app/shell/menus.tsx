import { Button, Dropdown } from 'antd';
import { useNavigate } from 'react-router-dom';
import { useSignOut } from '@frontend/features/auth/use-sign-out';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { Avatar } from '@frontend/features/page/avatar';
import { usePage } from '@frontend/features/page/use-page';
import { LanguageSelect } from '@frontend/features/site/language-select';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Chip } from '@frontend/lib/ui/layout';
import { useMenuButton } from '@frontend/lib/use-menu-button';
import { GetStarted, PlaceLinks } from './place-links';
import { ACCOUNT, ASSISTANT, SIGNED_OUT, useMenuNotice, useOffered } from './places';
import styles from './shell.module.css';

/** An account has no name or picture of its own. It borrows its page's, if that is its only one. */
function useProfile() {
  const { user } = useSession();
  const { page } = usePage();
  const { isLoaded, isPersonal } = useMyPages();
  const accountName = user?.accountName ?? '';
  if (isLoaded && !isPersonal) return { accountName };
  return { accountName, name: (page ?? user)?.displayName, pictureId: page?.pictureId };
}

function Identity() {
  const { name, accountName } = useProfile();
  return (
    <div className={styles.identity}>
      <strong>{name ?? t('Signed in as')}</strong>
      <span className="muted">
        <bdi>{accountName}</bdi>
      </span>
    </div>
  );
}

export function AccountMenu() {
  const { name, accountName, pictureId } = useProfile();
  const { dropdown, buttonRef } = useMenuButton();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const waiting = useMenuNotice();
  const items = [
    { key: 'identity', type: 'group' as const, label: <Identity /> },
    { type: 'divider' as const },
    ...useOffered(ACCOUNT).map(({ to, label, notice }) => ({
      key: to,
      label,
      extra: notice && <Chip tone="accent">{notice}</Chip>,
      onClick: () => void navigate(to),
    })),
    { key: 'logout', label: t('Logout'), onClick: () => void signOut('here') },
  ];
  return (
    <Dropdown menu={{ items }} {...dropdown}>
      <button
        ref={buttonRef}
        className={styles.account}
        aria-label={waiting ? t('Account menu, {notice}', { notice: waiting }) : t('Account menu')}
        aria-haspopup="menu"
        data-notice={waiting !== undefined}
      >
        <Avatar name={name ?? accountName} pictureId={pictureId} size={40} letters={2} />
      </button>
    </Dropdown>
  );
}

/** On a narrow screen: whatever the bottom bar has no room for. */
export function MenuSheet({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }) {
  const { user } = useSession();
  const signOut = useSignOut();
  return (
    <Dialog open={isOpen} title={t('Menu')} onClose={onClose}>
      {user && <Identity />}
      <nav className={styles.menu} aria-label={t('Menu')} onClick={onClose}>
        <PlaceLinks places={user ? [ASSISTANT, ...ACCOUNT] : SIGNED_OUT} />
        {user ? <Button onClick={() => void signOut('here')}>{t('Logout')}</Button> : <GetStarted />}
      </nav>
      <LanguageSelect />
    </Dialog>
  );
}

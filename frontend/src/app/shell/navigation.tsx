import { MenuOutlined } from '@ant-design/icons';
import { Badge, Button, Dropdown } from 'antd';
import { useState } from 'react';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { useOpenReports } from '@frontend/features/admin/use-open-reports';
import { useAssistantSettings } from '@frontend/features/assistant/assistant-settings';
import { SIGN_UP, type AuthState } from '@frontend/features/auth/auth-state';
import { useSignOut } from '@frontend/features/auth/use-sign-out';
import { mayOpen } from '@frontend/features/my-pages/screen-access';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { Avatar } from '@frontend/features/page/avatar';
import { usePage } from '@frontend/features/page/use-page';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { SIGNUPS_OPEN } from '@frontend/lib/signups';
import { Sheet } from '@frontend/lib/ui/dialog';
import { Chip } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useMediaQuery } from '@frontend/lib/use-media-query';
import { useMenuButton } from '@frontend/lib/use-menu-button';
import styles from './shell.module.css';

interface Item {
  to: string;
  label: string;
  /** Decoration, which screen readers skip. */
  badge?: string;
  /** What needs attention on that screen, such as "2 reports". */
  notice?: string;
  needsAssistant?: boolean;
  needsSignup?: boolean;
  needsOperator?: boolean;
}

const SIGNED_IN = [
  { to: SCREENS.dashboard, label: t('Dashboard') },
  { to: SCREENS.builder, label: t('Builder') },
  { to: SCREENS.links, label: t('Smart Links') },
  { to: SCREENS.customize, label: t('Templates') },
  { to: SCREENS.analytics, label: t('Analytics') },
  { to: SCREENS.history, label: t('History') },
  { to: SCREENS.assistant, label: t('AI Assistant'), badge: 'AI', needsAssistant: true },
];
const SIGNED_OUT = [
  { to: SCREENS.landing, label: t('Home') },
  { to: SCREENS.auth, label: t('Sign In') },
];
const ACCOUNT = [
  { to: SCREENS.profile, label: t('Profile') },
  { to: SCREENS.pages, label: t('My Pages') },
  { to: SCREENS.subscribers, label: t('Subscribers'), needsSignup: true },
  { to: SCREENS.team, label: t('Team') },
  { to: SCREENS.mcpSettings, label: t('MCP Settings'), needsAssistant: true },
  { to: SCREENS.admin, label: t('Admin'), needsOperator: true },
];

function useOffered(items: Item[]): Item[] {
  const { user } = useSession();
  const { enabled } = useAssistantSettings();
  const { current } = useMyPages();
  const { page } = usePage();
  const notice = useOpenReports();
  const offered = items.filter(
    ({ to, needsAssistant, needsSignup, needsOperator }) =>
      mayOpen(current?.role, to) &&
      (enabled || !needsAssistant) &&
      (!needsSignup || page?.hasHadSignup) &&
      (!needsOperator || user?.isOperator),
  );
  return offered.map((item) => (item.to === SCREENS.admin ? { ...item, notice } : item));
}

/** Signing in from an invitation leads back to it. */
function useReturnTo(): AuthState | undefined {
  const { pathname, hash } = useLocation();
  return pathname === SCREENS.invitation ? { from: pathname + hash } : undefined;
}

export function Navigation() {
  const { user } = useSession();
  const isRoomy = useMediaQuery('(min-width: 1024px)');
  if (!isRoomy) return <MobileMenu />;
  return (
    <>
      <nav className={styles.links} aria-label={t('Main')}>
        <Links items={user ? SIGNED_IN : SIGNED_OUT} />
      </nav>
      {user ? <AccountMenu /> : <GetStarted />}
    </>
  );
}

function Links({ items }: { items: Item[] }) {
  const returnTo = useReturnTo();
  return useOffered(items).map(({ to, label, badge, notice }) => (
    <NavLink key={to} to={to} state={returnTo} end>
      {label} {notice && <Chip tone="accent">{notice}</Chip>}
      {badge && (
        <span aria-hidden>
          <Chip tone="accent">{badge}</Chip>
        </span>
      )}
    </NavLink>
  ));
}

function GetStarted() {
  const returnTo = useReturnTo();
  if (!SIGNUPS_OPEN) return null;
  return (
    <LinkButton type="primary" to={SCREENS.auth} state={{ ...SIGN_UP, ...returnTo }}>
      {t('Get Started')}
    </LinkButton>
  );
}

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
      <span className="muted">{accountName}</span>
    </div>
  );
}

const withNotice = (label: string, notice?: string) => (notice ? `${label}, ${notice}` : label);

function AccountMenu() {
  const { name, accountName, pictureId } = useProfile();
  const { dropdown, buttonRef } = useMenuButton();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const waiting = useOpenReports();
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
        aria-label={withNotice(t('Account menu'), waiting)}
        aria-haspopup="menu"
      >
        <Badge dot={waiting !== undefined} offset={[-4, 4]}>
          <Avatar name={name ?? accountName} pictureId={pictureId} size={40} letters={2} />
        </Badge>
      </button>
    </Dropdown>
  );
}

function MobileMenu() {
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  const signOut = useSignOut();
  const waiting = useOpenReports();
  return (
    <>
      <Button
        type="text"
        icon={
          <Badge dot={waiting !== undefined}>
            <MenuOutlined />
          </Badge>
        }
        aria-label={withNotice(t('Open menu'), waiting)}
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
      />
      <Sheet open={isOpen} onClose={() => setOpen(false)} title={t('Menu')} size={300}>
        {user && <Identity />}
        <nav className={styles.menu} aria-label={t('Main')} onClick={() => setOpen(false)}>
          <Links items={user ? SIGNED_IN : SIGNED_OUT} />
          {user && <Links items={ACCOUNT} />}
          {user ? <Button onClick={() => void signOut('here')}>{t('Logout')}</Button> : <GetStarted />}
        </nav>
      </Sheet>
    </>
  );
}

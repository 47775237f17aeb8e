import {
  ACCOUNT_ACTIONS,
  type AccountAction,
  type AccountRow,
  type ActionFields,
  PAGE_ACTIONS,
  type PageAction,
  type PageRow,
} from '@domain/api/admin';
import { t } from '@frontend/lib/language';

/** Something that an operator can do, as its dialog puts it. */
export interface Operation {
  label: string;
  effect: string;
  /** Below /api/admin. */
  path: string;
  action?: AccountAction | PageAction;
  fields?: (keyof ActionFields)[];
  isDangerous?: boolean;
  /** Shown above the link that the operation returns, if it returns one. */
  aboutLink?: string;
}

type Words = Omit<Operation, 'path' | 'action'>;

const PASSWORD_LINK = t('Give them this link to choose a password. It works once, within an hour.');

const ON_ACCOUNT: Record<AccountAction, Words> = {
  block: {
    label: t('verb|Block'),
    effect: t('They are signed out and kept out, and the pages that they alone own are hidden.'),
    fields: ['reason'],
    isDangerous: true,
  },
  unblock: {
    label: t('Unblock'),
    effect: t('They can sign in again, and their pages are shown again, except any that you blocked by itself.'),
  },
  confirm: { label: t('Confirm Email'), effect: t('They can sign in without opening the mailed link.') },
  resetLink: {
    label: t('Send Reset Link'),
    effect: t('It lets them choose a new password. If it cannot be mailed, you get it to pass on.'),
    aboutLink: PASSWORD_LINK,
  },
  setEmail: {
    label: t('Change Email'),
    effect: t(
      'They sign in with the new address from now on. They are signed out everywhere, and both addresses are told.',
    ),
    fields: ['email'],
  },
  removeFactor: {
    label: t('Remove Authenticator'),
    effect: t('Signing in no longer asks for a code. Make sure that it is really them who asks.'),
    isDangerous: true,
  },
  addPage: {
    label: t('Add Page'),
    effect: t('They get another page, which may have a reserved or blocked name.'),
    fields: ['username'],
  },
  delete: {
    label: t('Delete'),
    effect: t('The account, and every page that it alone owns, is erased for good.'),
    isDangerous: true,
  },
};

const ON_PAGE: Record<PageAction, Words> = {
  block: {
    label: t('verb|Block'),
    effect: t(
      'Visitors can no longer open it, its reports are closed, and its name stays taken even if it is deleted.',
    ),
    fields: ['reason'],
    isDangerous: true,
  },
  unblock: { label: t('Unblock'), effect: t('Visitors can open it again.') },
  badge: { label: t('Give Badge'), effect: t('It shows the verified badge.') },
  unbadge: { label: t('Remove Badge'), effect: t('It no longer shows the verified badge.') },
  trust: { label: t('Trust'), effect: t('Search engines may follow its links.') },
  distrust: {
    label: t('Stop Trusting'),
    effect: t('While sign-ups are open, search engines are told not to follow its links.'),
  },
  addDomain: {
    label: t('Attach Domain'),
    effect: t('It is served there on your word, without a TXT record.'),
    fields: ['host'],
  },
  removeDomain: { label: t('Remove Domain'), effect: t('Its domain no longer shows it.'), isDangerous: true },
  setMember: {
    label: t('Change Member'),
    effect: t('Add an account to its team, change its role, or remove it.'),
    fields: ['email', 'role'],
  },
  delete: {
    label: t('Delete'),
    effect: t('The page, its history and its statistics are erased for good. Reports of it are kept for 180 days.'),
    isDangerous: true,
  },
};

export function accountOperations({ id, blockReason, isConfirmed, hasFactor, isOperator }: AccountRow): Operation[] {
  const isBlocked = blockReason !== null;
  const applies: Partial<Record<AccountAction, boolean>> = {
    block: !isBlocked,
    unblock: isBlocked,
    confirm: !isConfirmed,
    removeFactor: hasFactor,
  };
  return ACCOUNT_ACTIONS.filter((action) => (isOperator ? action === 'addPage' : applies[action] !== false)).map(
    (action) => ({ ...ON_ACCOUNT[action], action, path: `accounts/${id}/actions` }),
  );
}

export const pageOperation = ({ id }: PageRow, action: PageAction): Operation => ({
  ...ON_PAGE[action],
  action,
  path: `pages/${id}/actions`,
});

export function pageOperations(page: PageRow): Operation[] {
  const { state, isVerified, isTrusted, domain } = page;
  const applies: Partial<Record<PageAction, boolean>> = {
    block: state !== 'blocked',
    unblock: state === 'blocked',
    badge: !isVerified,
    unbadge: isVerified,
    trust: !isTrusted,
    distrust: isTrusted,
    addDomain: !domain,
    removeDomain: domain !== null,
  };
  return PAGE_ACTIONS.filter((action) => applies[action] !== false).map((action) => pageOperation(page, action));
}

export const deleteReport = (id: string): Operation => ({
  label: t('Delete Report'),
  effect: t(
    'The report and its copy of the page are erased for good, and so are pictures and files that only it kept.',
  ),
  path: `reports/${id}/delete`,
  isDangerous: true,
});

export const CREATE_ACCOUNT: Operation = {
  label: t('Create Account'),
  effect: t('It comes with a page. Its holder chooses the password through a link.'),
  path: 'accounts',
  fields: ['username', 'email'],
  aboutLink: PASSWORD_LINK,
};

export const INVITE: Operation = {
  label: t('Invite'),
  effect: t('You get a link that lets one person sign up.'),
  path: 'invitations',
  aboutLink: t('Pass this link on. It works once, within 14 days.'),
};

export const REPLAY: Operation = {
  label: t('Start Replay'),
  effect: t(
    'Pages and statistics are rebuilt from the log, while the site keeps serving. That takes room for a second copy of them.',
  ),
  path: 'replay',
};

import { AppstoreOutlined, BarChartOutlined, EditOutlined, HistoryOutlined } from '@ant-design/icons';
import type { ComponentType } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import type { PageView } from '@domain/api/page';
import { EDITOR_SCREENS, SCREENS } from '@domain/api/screens';
import type { KindName } from '@domain/blocks/block';
import { isSame } from '@domain/changes';
import { NO_PAYMENTS } from '@domain/payments/payments';
import { useOpenReports } from '@frontend/features/admin/use-open-reports';
import { useAssistantSettings } from '@frontend/features/assistant/assistant-settings';
import { useUnread } from '@frontend/features/inbox/use-unread';
import { mayOpen } from '@frontend/features/my-pages/screen-access';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { usePage } from '@frontend/features/page/use-page';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';

export interface Place {
  to: string;
  label: string;
  Icon?: ComponentType;
  /** Decoration, which screen readers skip. */
  badge?: string;
  needsAssistant?: boolean;
  /** For what a page needs only once it has a certain block. */
  isOf?: (page: PageView) => boolean;
  needsMail?: boolean;
  needsOperator?: boolean;
  needsManyPages?: boolean;
}

const hasHad =
  (...kinds: KindName[]) =>
  (page: PageView) =>
    kinds.some((kind) => page.usedKinds.includes(kind));
const hasList = (page: PageView) =>
  page.hasHadSignup || page.blocks.some((block) => block.kind === 'release' && block.releaseAt);
const takesMoney = (page: PageView) => hasHad('product', 'tips')(page) || !isSame(page.payments, NO_PAYMENTS);

export const MAIN: Place[] = [
  { to: SCREENS.dashboard, label: t('Dashboard'), Icon: AppstoreOutlined },
  { to: SCREENS.builder, label: t('Builder'), Icon: EditOutlined },
  { to: SCREENS.analytics, label: t('Analytics'), Icon: BarChartOutlined },
  { to: SCREENS.history, label: t('History'), Icon: HistoryOutlined },
];
export const ASSISTANT: Place = {
  to: SCREENS.assistant,
  label: t('AI Assistant'),
  badge: t('AI'),
  needsAssistant: true,
};
export const SIGNED_OUT: Place[] = [
  { to: SCREENS.landing, label: t('Home') },
  { to: SCREENS.auth, label: t('Sign In') },
];
export const ACCOUNT: Place[] = [
  { to: SCREENS.profile, label: t('Profile') },
  { to: SCREENS.pages, label: t('My Pages') },
  { to: SCREENS.promotions, label: t('Promotions'), needsManyPages: true },
  { to: SCREENS.shortLinks, label: t('Short Links'), isOf: (page) => page.isPublished || page.hasShortLinks },
  { to: SCREENS.inbox, label: t('Inbox'), isOf: hasHad('form') },
  { to: SCREENS.subscribers, label: t('Subscribers'), isOf: hasList },
  { to: SCREENS.mailings, label: t('Mailings'), isOf: hasList, needsMail: true },
  { to: SCREENS.payments, label: t('Payments'), isOf: takesMoney },
  { to: SCREENS.team, label: t('Team') },
  { to: SCREENS.mcpSettings, label: t('MCP Settings'), needsAssistant: true },
  { to: SCREENS.admin, label: t('Admin'), needsOperator: true },
];

/** By place: what needs attention there, such as "2 reports". */
const useNotices = (): Partial<Record<string, string>> => ({
  [SCREENS.inbox]: useUnread(),
  [SCREENS.admin]: useOpenReports(),
});

/** For the button that opens the menu. */
export const useMenuNotice = () => Object.values(useNotices()).filter(Boolean).join(', ') || undefined;

/** The places that this account can use. */
export function useOffered(places: Place[]) {
  const { user } = useSession();
  const { enabled } = useAssistantSettings();
  const { current, pages } = useMyPages();
  const { page } = usePage();
  const { pathname } = useLocation();
  const notices = useNotices();
  const sendsMail = endpoints.useSiteInfoQuery(undefined, { skip: !page || !hasList(page) }).data?.sendsMail;
  return places
    .filter(
      ({ to, needsAssistant, isOf, needsMail, needsOperator, needsManyPages }) =>
        mayOpen(current?.role, to) &&
        (enabled || !needsAssistant) &&
        (!isOf || (page && isOf(page))) &&
        (!needsMail || sendsMail) &&
        (!needsManyPages || pages.length > 1) &&
        (!needsOperator || user?.isOperator),
    )
    .map((place) => ({
      ...place,
      notice: notices[place.to],
      isCurrent: (place.to === SCREENS.builder ? EDITOR_SCREENS : [place.to]).some((path) => matchPath(path, pathname)),
    }));
}

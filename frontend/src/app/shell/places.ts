import { AppstoreOutlined, BarChartOutlined, EditOutlined, HistoryOutlined } from '@ant-design/icons';
import type { ComponentType } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { EDITOR_SCREENS, SCREENS } from '@domain/api/screens';
import { useOpenReports } from '@frontend/features/admin/use-open-reports';
import { useAssistantSettings } from '@frontend/features/assistant/assistant-settings';
import { mayOpen } from '@frontend/features/my-pages/screen-access';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { usePage } from '@frontend/features/page/use-page';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';

export interface Place {
  to: string;
  label: string;
  Icon?: ComponentType;
  /** Decoration, which screen readers skip. */
  badge?: string;
  needsAssistant?: boolean;
  needsSignup?: boolean;
  needsOperator?: boolean;
}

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
  { to: SCREENS.subscribers, label: t('Subscribers'), needsSignup: true },
  { to: SCREENS.team, label: t('Team') },
  { to: SCREENS.mcpSettings, label: t('MCP Settings'), needsAssistant: true },
  { to: SCREENS.admin, label: t('Admin'), needsOperator: true },
];

/** The places that this account can use. A `notice` says what needs attention there, such as "2 reports". */
export function useOffered(places: Place[]) {
  const { user } = useSession();
  const { enabled } = useAssistantSettings();
  const { current } = useMyPages();
  const { page } = usePage();
  const { pathname } = useLocation();
  const reports = useOpenReports();
  return places
    .filter(
      ({ to, needsAssistant, needsSignup, needsOperator }) =>
        mayOpen(current?.role, to) &&
        (enabled || !needsAssistant) &&
        (!needsSignup || page?.hasHadSignup) &&
        (!needsOperator || user?.isOperator),
    )
    .map((place) => ({
      ...place,
      notice: place.to === SCREENS.admin ? reports : undefined,
      isCurrent: (place.to === SCREENS.builder ? EDITOR_SCREENS : [place.to]).some((path) => matchPath(path, pathname)),
    }));
}

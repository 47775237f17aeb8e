import type { ComponentType } from 'react';
import { createBrowserRouter, Outlet, type RouteObject, ScrollRestoration } from 'react-router-dom';
import { EDITOR_SCREENS, SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { ADDRESSED_PAGE_ID, inThisMode, urlOf } from '../lib/page-address';
import { Waiting } from '../lib/ui/layout';
import { CrashScreen } from './crash-screen';

type Load = () => Promise<{ default: ComponentType }>;

const lazily = (load: Load) => async () => ({ Component: (await load()).default });
const screen = (path: string, load: Load): RouteObject => ({ path, lazy: lazily(load) });
const around = (load: Load, children: RouteObject[]): RouteObject => ({ lazy: lazily(load), children });

const inShell = (children: RouteObject[]) => around(() => import('./shell/shell'), children);
const withFooter = (children: RouteObject[]) => around(() => import('./shell/with-footer'), children);
const signedIn = (children: RouteObject[]) => around(() => import('./shell/guard'), children);
const onPage = (children: RouteObject[]) => around(() => import('./shell/page-guard'), children);

export const router = createBrowserRouter(
  [
    {
      element: (
        <>
          <Outlet />
          <ScrollRestoration />
        </>
      ),
      errorElement: <CrashScreen />,
      hydrateFallbackElement: <Waiting text={t('Loading...')} />,
      children: [
        screen(SCREENS.landing, () => import('./routes/landing')),
        screen(SCREENS.about, () => import('./routes/landing')),
        screen(SCREENS.sharedReport, () => import('./routes/shared-report')),
        screen(SCREENS.promotionReport, () => import('./routes/promotion-report')),
        signedIn([
          onPage([
            screen(SCREENS.preview, () => import('./routes/preview')),
            screen(SCREENS.clientReport, () => import('./routes/client-report')),
          ]),
        ]),
        inShell([
          around(
            () => import('./shell/sign-in-gate'),
            [
              screen(SCREENS.auth, () => import('./routes/auth')),
              screen(SCREENS.confirmEmail, () => import('./routes/confirm-email')),
              screen(SCREENS.resetPassword, () => import('./routes/reset-password')),
              screen(SCREENS.signInLink, () => import('./routes/sign-in-link')),
              screen(SCREENS.ssoCallback, () => import('./routes/sso-callback')),
              screen(SCREENS.invitation, () => import('./routes/invitation')),
            ],
          ),
          signedIn([
            screen(SCREENS.pages, () => import('./routes/pages')),
            screen(SCREENS.promotions, () => import('./routes/promotions')),
            screen(SCREENS.workspace, () => import('./routes/workspace')),
            screen(SCREENS.joinWorkspace, () => import('./routes/join-workspace')),
            screen(SCREENS.profile, () => import('./routes/profile')),
            screen(SCREENS.admin, () => import('./routes/admin')),
            screen(SCREENS.connectApp, () => import('./routes/connect-app')),
            onPage([
              screen(SCREENS.dashboard, () => import('./routes/dashboard')),
              around(
                () => import('./routes/editor'),
                EDITOR_SCREENS.map((path) => ({ path, element: null })),
              ),
              screen(SCREENS.analytics, () => import('./routes/analytics')),
              screen(SCREENS.subscribers, () => import('./routes/subscribers')),
              screen(SCREENS.mailings, () => import('./routes/mailings')),
              screen(SCREENS.shortLinks, () => import('./routes/short-links')),
              screen(SCREENS.inbox, () => import('./routes/inbox')),
              screen(SCREENS.payments, () => import('./routes/payments')),
              screen(SCREENS.team, () => import('./routes/team')),
              screen(SCREENS.history, () => import('./routes/history')),
              screen(SCREENS.assistant, () => import('./routes/assistant')),
              screen(SCREENS.mcpSettings, () => import('./routes/mcp-settings')),
            ]),
          ]),
          withFooter([
            screen(SCREENS.examples, () => import('./routes/examples')),
            screen(SCREENS.directory, () => import('./routes/directory')),
            screen(SCREENS.help, () => import('./routes/help')),
            screen(SCREENS.privacy, () => import('./routes/privacy')),
            screen(SCREENS.terms, () => import('./routes/terms')),
            screen(SCREENS.contact, () => import('./routes/contact')),
            screen('*', () => import('./routes/not-found')),
          ]),
        ]),
      ],
    },
  ],
  { basename: urlOf(inThisMode(''), ADDRESSED_PAGE_ID) || '/' },
);

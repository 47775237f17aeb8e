import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, Outlet, ScrollRestoration, type RouteObject } from 'react-router-dom';
import { SCREENS } from '../../../domain/api/screens';
import { BASE_PATH } from '../lib/base-path';
import { Waiting } from '../lib/ui/layout';
import { CrashScreen } from './crash-screen';

type Load = () => Promise<{ default: ComponentType }>;

const lazily = (load: Load): RouteObject => ({ lazy: async () => ({ Component: (await load()).default }) });
const screen = (path: string, load: Load): RouteObject => ({ path, ...lazily(load) });
const around = (load: Load, children: RouteObject[]): RouteObject => ({ lazy: lazily(load).lazy, children });

const signedIn = (children: RouteObject[]) => around(() => import('./shell/guard'), children);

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
      hydrateFallbackElement: <Waiting text="Loading..." />,
      children: [
        { path: SCREENS.landing, element: <Navigate to={SCREENS.dashboard} /> },
        around(
          () => import('./shell/shell'),
          [
            screen(SCREENS.auth, () => import('./routes/auth')),
            signedIn([
              screen(SCREENS.dashboard, () => import('./routes/dashboard')),
              screen(SCREENS.links, () => import('./routes/links')),
            ]),
            screen('*', () => import('./routes/not-found')),
          ],
        ),
      ],
    },
  ],
  { basename: BASE_PATH || '/' },
);

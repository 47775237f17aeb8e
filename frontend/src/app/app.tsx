import { ConfigProvider } from 'antd';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import { directionFor } from '@domain/language/languages';
import { ANTD_LOCALE, LANGUAGE } from '../lib/language';
import { ToastHost } from '../lib/toast/toast-host';
import { useMediaQuery } from '../lib/use-media-query';
import { antdTheme, COLOR_VARIABLES } from './app-theme';
import { router } from './router';
import { store } from './store';

export function App() {
  const wantsLessMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  return (
    <Provider store={store}>
      <style>{COLOR_VARIABLES}</style>
      <ConfigProvider
        theme={antdTheme(!wantsLessMotion)}
        locale={ANTD_LOCALE}
        direction={directionFor(LANGUAGE)}
        wave={{ disabled: true }}
      >
        <RouterProvider router={router} />
        <ToastHost />
      </ConfigProvider>
    </Provider>
  );
}

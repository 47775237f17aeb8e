import { ConfigProvider } from 'antd';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import { directionFor } from '@domain/language/languages';
import { ANTD_LOCALE, LANGUAGE } from '../lib/language';
import { later } from '../lib/ui/later';
import { useMediaQuery } from '../lib/use-media-query';
import { antdTheme, COLOR_VARIABLES } from './app-theme';
import { router } from './router';
import { store } from './store';

const ToastHost = later(async () => (await import('../lib/toast/toast-host')).ToastHost);

export function App() {
  const wantsLessMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  return (
    <Provider store={store}>
      <style>{COLOR_VARIABLES}</style>
      <ConfigProvider
        theme={antdTheme(!wantsLessMotion)}
        locale={ANTD_LOCALE}
        direction={directionFor(LANGUAGE)}
        button={{ autoInsertSpace: false }}
        wave={{ disabled: true }}
        // A select shows screen readers all of its options, unless it is long and asks for `virtual`.
        virtual={false}
      >
        <RouterProvider router={router} />
        <ToastHost />
      </ConfigProvider>
    </Provider>
  );
}

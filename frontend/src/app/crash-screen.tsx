import { Button } from 'antd';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { t } from '@frontend/lib/language';
import { api } from '../lib/api';
import { useAppDispatch } from '../lib/session';
import { Notice } from '../lib/ui/layout';
import { useSubmit } from '../lib/use-submit';

/** Browsers remember that a script failed to load, so only a fresh page can try it again. */
const isMissingScript = (message: string) => /dynamically imported module|module script|preload/i.test(message);

export function CrashScreen() {
  const error = useRouteError();
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const here = useLocation();
  const message = error instanceof Error ? error.message : t('An unexpected error occurred');

  if (isMissingScript(message)) return <NotLoaded />;

  function tryAgain(): void {
    // The data on screen may have been the cause.
    dispatch(api.util.resetApiState());
    void navigate(here, { replace: true });
  }

  return (
    <main>
      <Notice
        title={t('Something went wrong')}
        description={message}
        actions={
          <>
            <Button type="primary" onClick={tryAgain}>
              {t('Try Again')}
            </Button>
            <Button onClick={() => location.reload()}>{t('Reload Page')}</Button>
          </>
        }
      />
    </main>
  );
}

function NotLoaded() {
  // Check that the server is up first, or the reload would end on the browser's error page.
  const { submit, isSubmitting, error } = useSubmit<void>(async () => {
    const { status } = await fetch(location.href, { method: 'HEAD', cache: 'no-store' });
    if (status >= 500) throw new Error(`The server answered ${status}`);
    location.reload();
  }, t('Linkfold still cannot be reached.'));

  return (
    <main>
      <Notice
        title={t('This screen could not be loaded')}
        description={error ?? t('Check your connection. Nothing that you saved is lost.')}
        actions={
          <>
            <Button type="primary" loading={isSubmitting} onClick={() => submit()}>
              {t('Try Again')}
            </Button>
            <Button onClick={() => history.back()}>{t('Go Back')}</Button>
          </>
        }
      />
    </main>
  );
}

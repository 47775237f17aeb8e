import { Button } from 'antd';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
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
  const message = error instanceof Error ? error.message : 'An unexpected error occurred';

  if (isMissingScript(message)) return <NotLoaded />;

  function tryAgain(): void {
    // The data on screen may have been the cause.
    dispatch(api.util.resetApiState());
    void navigate(here, { replace: true });
  }

  return (
    <main>
      <Notice
        title="Something went wrong"
        description={message}
        actions={
          <>
            <Button type="primary" onClick={tryAgain}>
              Try Again
            </Button>
            <Button onClick={() => location.reload()}>Reload Page</Button>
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
  }, 'Linkfold still cannot be reached.');

  return (
    <main>
      <Notice
        title="This screen could not be loaded"
        description={error ?? 'Check your connection. Nothing that you saved is lost.'}
        actions={
          <>
            <Button type="primary" loading={isSubmitting} onClick={() => submit()}>
              Try Again
            </Button>
            <Button onClick={() => history.back()}>Go Back</Button>
          </>
        }
      />
    </main>
  );
}

import { Button } from 'antd';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { api } from '../lib/api';
import { useAppDispatch } from '../lib/session';
import { Notice } from '../lib/ui/layout';

/** Browsers remember that a script failed to load, so only a fresh page can try it again. */
const isMissingScript = (message: string) => /dynamically imported module|module script|preload/i.test(message);

export function CrashScreen() {
  const error = useRouteError();
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const here = useLocation();
  const message = error instanceof Error ? error.message : 'An unexpected error occurred';

  function tryAgain(): void {
    if (isMissingScript(message)) return location.reload();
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

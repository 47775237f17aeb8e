import { Button } from 'antd';
import { Notice } from '../../lib/ui/layout';

export function AuthenticationError() {
  const retry = (
    <Button type="primary" onClick={() => location.reload()}>
      Retry
    </Button>
  );
  return <Notice title="Authentication Error" description="Failed to initialize authentication" actions={retry} />;
}

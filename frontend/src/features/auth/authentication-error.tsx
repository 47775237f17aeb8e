import { Button } from 'antd';
import { reasonFor } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Notice } from '@frontend/lib/ui/layout';

export function AuthenticationError() {
  // Whatever stopped the session from loading, such as a full disk, stops this request too, which gives the reason.
  const reason = reasonFor(endpoints.useSiteInfoQuery().error);
  const retry = (
    <Button type="primary" onClick={() => location.reload()}>
      {t('Retry')}
    </Button>
  );
  return (
    <Notice
      title={t('Authentication Error')}
      description={reason ?? t('Failed to initialize authentication')}
      actions={retry}
    />
  );
}

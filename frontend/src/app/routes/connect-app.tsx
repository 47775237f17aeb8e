import { useSearchParams } from 'react-router-dom';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { ConsentForm } from '@frontend/features/security/consent-form';
import { endpoints } from '@frontend/lib/endpoints';
import { messageFor } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { Notice, Screen, Waiting } from '@frontend/lib/ui/layout';

export default function ConnectApp() {
  const id = useSearchParams()[0].get('request') ?? 'none';
  const { data: request, error } = endpoints.useAppsRequestQuery(id);
  const { isLoaded } = useMyPages();
  if (error)
    return (
      <Notice
        title={t('This app cannot be connected')}
        description={messageFor(error, t('Please reload this page.'))}
      />
    );
  if (!request || !isLoaded) return <Waiting text={t('Loading...')} />;
  return (
    <Screen title={t('Connect an app')} isNarrow>
      <ConsentForm id={id} request={request} />
    </Screen>
  );
}

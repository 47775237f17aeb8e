import { Button } from 'antd';
import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { ReportSheet } from '@frontend/features/client-report/report-sheet';
import { reasonFor } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { Notice, Waiting } from '@frontend/lib/ui/layout';

/** What a client gets. It needs no account. */
export default function SharedReportScreen() {
  const token = useLinkToken();
  const { currentData, error, refetch } = endpoints.useSharedReportsOpenQuery({ token });
  if (failureOf(error).code === 'report_not_found')
    return <Notice title={t('This link no longer works')} description={reasonFor(error)} />;
  if (error) {
    const retry = <Button onClick={() => void refetch()}>{t('Try Again')}</Button>;
    return <Notice title={t('The report could not be loaded')} description={reasonFor(error)} actions={retry} />;
  }
  if (!currentData) return <Waiting text={t('Loading...')} />;
  return (
    <ReportSheet {...currentData} toolbar={<Button onClick={() => print()}>{t('Print or Save as PDF')}</Button>} />
  );
}

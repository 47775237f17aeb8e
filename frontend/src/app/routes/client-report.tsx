import { Button } from 'antd';
import { useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { useReportQuery } from '@frontend/features/analytics/use-report-query';
import { ReportSheet } from '@frontend/features/client-report/report-sheet';
import { ShareDialog } from '@frontend/features/client-report/share-dialog';
import { reasonFor } from '@frontend/lib/api';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Notice, Waiting } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';

export default function ClientReportScreen() {
  const { query } = useReportQuery();
  const { search } = useLocation();
  const { currentData: report, error, refetch } = endpoints.useAnalyticsForClientQuery(query, FRESH);
  const back = <LinkButton to={SCREENS.analytics + search}>{t('Back')}</LinkButton>;

  if (!report && error) {
    const actions = (
      <>
        {back}
        <Button onClick={() => void refetch()}>{t('Try Again')}</Button>
      </>
    );
    return <Notice title={t('The report could not be loaded')} description={reasonFor(error)} actions={actions} />;
  }
  if (!report) return <Waiting text={t('Loading...')} />;

  const toolbar = (
    <>
      {back}
      <DialogButton label={t('Share')}>{(close) => <ShareDialog query={query} onClose={close} />}</DialogButton>
      <Button type="primary" onClick={() => print()}>
        {t('Print or Save as PDF')}
      </Button>
    </>
  );
  return <ReportSheet {...report} toolbar={toolbar} />;
}

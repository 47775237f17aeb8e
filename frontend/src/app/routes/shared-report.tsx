import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { LinkedReport } from '@frontend/features/client-report/linked-report';
import { ReportSheet } from '@frontend/features/client-report/report-sheet';
import { endpoints } from '@frontend/lib/endpoints';

export default function SharedReportScreen() {
  const query = endpoints.useSharedReportsOpenQuery({ token: useLinkToken() });
  return (
    <LinkedReport query={query}>{(report, toolbar) => <ReportSheet {...report} toolbar={toolbar} />}</LinkedReport>
  );
}

import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { LinkedReport } from '@frontend/features/client-report/linked-report';
import { PromotionSheet } from '@frontend/features/promotions/report-sheet';
import { endpoints } from '@frontend/lib/endpoints';

export default function PromotionReportScreen() {
  const query = endpoints.usePromotionReportsOpenQuery({ token: useLinkToken() });
  return (
    <main>
      <LinkedReport query={query}>
        {(report, toolbar) => <PromotionSheet report={report} toolbar={toolbar} />}
      </LinkedReport>
    </main>
  );
}

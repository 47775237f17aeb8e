import { ReloadOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { TrafficReport } from '../../../../domain/api/analytics';
import { SCREENS } from '../../../../domain/api/screens';
import { analyticsApi } from '../../features/analytics/analytics-api';
import styles from '../../features/analytics/analytics.module.css';
import { ExportMenu } from '../../features/analytics/export-menu';
import { HeadlineCards } from '../../features/analytics/figure-cards';
import { Filters } from '../../features/analytics/filters';
import { periodText } from '../../features/analytics/period-text';
import { ReportTabs } from '../../features/analytics/report-tabs';
import { useReportQuery } from '../../features/analytics/use-report-query';
import { useCan } from '../../features/my-pages/use-my-pages';
import { useIsDisconnected } from '../../features/page/connection';
import { usePage } from '../../features/page/use-page';
import { PublishStatus } from '../../features/publishing/publish-status';
import { api, reasonFor } from '../../lib/api';
import { plural } from '../../lib/format';
import { useAppDispatch } from '../../lib/session';
import { LoadingCard, Screen } from '../../lib/ui/layout';
import { LoadError } from '../../lib/ui/load-error';

export default function Analytics() {
  const dispatch = useAppDispatch();
  const [query, changeQuery] = useReportQuery();
  const isDisconnected = useIsDisconnected();
  const canEdit = useCan('edit');
  const [isComparing, setComparing] = useState(false);
  const { data, currentData, error } = analyticsApi.useReportQuery(query, { refetchOnMountOrArgChange: true });
  // The last report stays while the next one loads, but not if that one fails.
  const report = error ? currentData : data;
  const previous = (isComparing && report?.previous) || undefined;
  const refresh = () => void dispatch(api.util.invalidateTags(['Traffic']));

  const actions = (
    <>
      <Button icon={<ReloadOutlined aria-hidden />} onClick={refresh}>
        Refresh
      </Button>
      {report && <ExportMenu query={query} report={report} />}
    </>
  );
  const zone = report?.timeZone.replaceAll('_', ' ');
  const description = report && (
    <>
      {isDisconnected ? 'Disconnected' : 'Live'}, in {canEdit ? <Link to={SCREENS.profile}>{zone}</Link> : zone} time
      {previous && `, compared with ${periodText(previous)}`}
    </>
  );

  return (
    <Screen title="Analytics" description={description} actions={actions}>
      {isDisconnected && (
        <Alert
          type="warning"
          showIcon
          title="Linkfold cannot be reached, so these figures may be out of date. Trying again…"
        />
      )}
      <Filters
        query={query}
        report={report}
        isComparing={isComparing}
        onChange={changeQuery}
        onCompare={setComparing}
      />
      {error && (
        <LoadError
          title="Failed to load analytics data. Please try again."
          description={`Error: ${reasonFor(error) ?? 'Failed to fetch analytics data'}`}
          onRetry={refresh}
        />
      )}
      {report && (
        <div className={`stack ${styles.report}`} aria-busy={!currentData}>
          <Caveats report={report} isOneLink={query.linkId !== undefined} />
          <HeadlineCards report={report} previous={previous} />
          <VisitorNote report={report} />
          <ReportTabs report={report} previous={previous} />
        </div>
      )}
      {!report && !error && <LoadingCard />}
    </Screen>
  );
}

function Caveats({ report, isOneLink }: { report: TrafficReport; isOneLink: boolean }) {
  const { page } = usePage();
  const turnOn = useCan('edit') && <Link to={SCREENS.profile}>Turn it on</Link>;
  return (
    <>
      {page?.isPublished === false && <PublishStatus page={page} />}
      {page?.settings.analyticsEnabled === false && (
        <Alert type="warning" showIcon title={<>Counting is off, so no new visits are recorded. {turnOn}</>} />
      )}
      {report.isRegrouping && (
        <Alert
          type="info"
          showIcon
          title={`Your history is being regrouped. Until then, days are those of ${report.timeZone}.`}
        />
      )}
      {isOneLink && (
        <Alert type="info" showIcon title="The link filter narrows only clicks, click rate and top links." />
      )}
    </>
  );
}

function VisitorNote({ report: { dailyVisitors } }: { report: TrafficReport }) {
  if (dailyVisitors === 0) return null;
  return (
    <small className="muted">
      Includes {plural(dailyVisitors, 'visitor')} with nothing stored in their browser. Such visitors count again each
      day.
    </small>
  );
}

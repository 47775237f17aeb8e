import { ReloadOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { Link, useLocation } from 'react-router-dom';
import { type ReportQuery, STATISTICS_BUILDING, type TrafficReport } from '@domain/api/analytics';
import { SCREENS } from '@domain/api/screens';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/report.generated';
import { dailyCountingNote } from '@domain/traffic/daily-counting';
import { unknownFiltersText } from '@domain/traffic/filters';
import { Alerts } from '@frontend/features/analytics/alerts';
import styles from '@frontend/features/analytics/analytics.module.css';
import { ExportMenu } from '@frontend/features/analytics/export-menu';
import { HeadlineCards } from '@frontend/features/analytics/figure-cards';
import { Filters } from '@frontend/features/analytics/filters';
import { periodText } from '@frontend/features/analytics/period-text';
import { ReportByMail } from '@frontend/features/analytics/report-by-mail';
import { ReportTabs } from '@frontend/features/analytics/report-tabs';
import { Timeline } from '@frontend/features/analytics/timeline';
import { useReportQuery } from '@frontend/features/analytics/use-report-query';
import { useCan } from '@frontend/features/my-pages/use-my-pages';
import { useIsDisconnected } from '@frontend/features/page/connection';
import { usePage } from '@frontend/features/page/use-page';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { reasonFor } from '@frontend/lib/api';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { shortCount, nameOfZone } from '@frontend/lib/format';
import { LANGUAGE, rich, say, t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { LoadingCard, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';

export default function Analytics() {
  const dispatch = useAppDispatch();
  const { query, isComparing } = useReportQuery();
  const { search } = useLocation();
  const isDisconnected = useIsDisconnected();
  const [canEdit, canManage] = [useCan('edit'), useCan('manage')];
  const { data, currentData, error } = endpoints.useAnalyticsReportQuery(query, FRESH);
  // The last report stays while the next one loads, but not if that one fails.
  const report = error ? currentData : data;
  const previous = (isComparing && report?.previous) || undefined;
  const refresh = () => void dispatch(endpoints.util.invalidateTags(['traffic', 'explanation']));
  const isBuilding = failureOf(error).code === STATISTICS_BUILDING;
  endpoints.endpoints.analyticsReport.useQuerySubscription(query, { skip: !isBuilding, pollingInterval: 2000 });

  const actions = (
    <>
      <Button icon={<ReloadOutlined aria-hidden />} onClick={refresh}>
        {t('Refresh')}
      </Button>
      {report && <ExportMenu query={query} report={report} />}
      {report && <LinkButton to={SCREENS.clientReport + search}>{t('Report')}</LinkButton>}
    </>
  );
  const zoneName = <bdi>{report && nameOfZone(report.timeZone)}</bdi>;
  const zone = canEdit ? <Link to={SCREENS.profile}>{zoneName}</Link> : zoneName;
  const state = query.asOf ? t('As it stood') : isDisconnected ? t('Disconnected') : t('Live');
  const description =
    report &&
    (previous
      ? rich('{state}, in {zone} time, compared with {period}', { state, zone, period: periodText(previous) })
      : rich('{state}, in {zone} time', { state, zone }));

  return (
    <Screen title={t('Analytics')} description={description} actions={actions}>
      {isDisconnected && (
        <Alert
          type="warning"
          showIcon
          title={t('Linkfold cannot be reached, so these figures may be out of date. Trying again…')}
        />
      )}
      <Filters report={report} />
      {isBuilding && <Alert type="info" showIcon title={reasonFor(error)} />}
      {error && !isBuilding && (
        <LoadError
          title={t('Failed to load analytics data. Please try again.')}
          description={t('Error: {reason}', { reason: reasonFor(error) ?? t('Failed to fetch analytics data') })}
          onRetry={refresh}
        />
      )}
      {report && (
        <div className={`stack ${styles.report}`} aria-busy={!currentData}>
          <Caveats query={query} report={currentData} />
          <Timeline report={report} previous={previous} />
          <HeadlineCards report={report} previous={previous} />
          <VisitorNote report={report} />
          <ReportTabs report={report} />
        </div>
      )}
      {report && <ReportByMail />}
      {report && canManage && <Alerts />}
      {!report && !error && <LoadingCard />}
    </Screen>
  );
}

function Caveats({ query, report }: { query: ReportQuery; report?: TrafficReport }) {
  const { page } = usePage();
  const turnOn = useCan('edit') && <Link to={SCREENS.profile}>{t('Turn it on')}</Link>;
  const isCounting = page?.isPublished && page.settings.analyticsEnabled;
  const isUnvisited = useLocation().search === '' && report?.viewsThisMonth === 0 && report.clicksThisMonth === 0;
  return (
    <>
      {isCounting && isUnvisited && (
        <Alert
          type="info"
          showIcon
          title={t('No visits in the last 30 days')}
          description={t('Your own do not count. To see one arrive, open your page in a private window.')}
        />
      )}
      {page?.isPublished === false && <PublishStatus page={page} />}
      {page?.settings.analyticsEnabled === false && (
        <Alert
          type="warning"
          showIcon
          title={
            <>
              {t('Counting is off, so no new visits are recorded.')} {turnOn}
            </>
          }
        />
      )}
      {report?.leftOut && (
        <Alert
          type="warning"
          showIcon
          title={say(msg.leftOut(report.leftOut))}
          description={t(
            'Up to {limit, number} visitors a day count from one network, so some of those below may be forged too. If they were real, the site may be taking everyone for one network: ask its operator to check TRUST_PROXY.',
            { limit: LIMITS.dailyVisitorsFromNetwork },
          )}
        />
      )}
      {report?.unknownFilters && (
        <Alert type="info" showIcon title={unknownFiltersText(query, report.unknownFilters, LANGUAGE)} />
      )}
      {query.linkId && (
        <Alert type="info" showIcon title={t('The link filter narrows only clicks, click rate and top links.')} />
      )}
    </>
  );
}

function VisitorNote({ report }: { report: TrafficReport }) {
  const { dailyVisitors } = report;
  const note = dailyCountingNote(report);
  if (note) return <Alert type="info" showIcon title={say(note)} />;
  if (dailyVisitors === 0) return null;
  return (
    <small className="muted">
      {t(
        'Includes {count, plural, one {{n} visitor} other {{n} visitors}} with nothing stored in their browser. Such visitors count again each day.',
        shortCount(dailyVisitors),
      )}
    </small>
  );
}

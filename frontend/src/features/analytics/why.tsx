import { Segmented } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { ReportQuery, TrafficReport } from '@domain/api/analytics';
import { EXPLAINED, type Explained, type Explanation } from '@domain/api/explanation';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/explain.generated';
import { msg as reportMsg } from '@domain/messages/report.generated';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { say, t } from '@frontend/lib/language';
import styles from './analytics.module.css';
import { DataTable } from './data-table';
import { searchOf } from './use-report-query';

/** An explanation changes too slowly to follow each visit. */
const NOW_AND_THEN = { ...FRESH, pollingInterval: 60_000, skipPollingIfUnfocused: true };

/** The screen opens on 30 days, in which a fall in the last 7 would be lost. So those speak first, if they stand out. */
export function useExplanation({ compare, ...query }: ReportQuery, of?: Explained) {
  const options = { ...NOW_AND_THEN, skip: query.range === 'all' };
  const { currentData: ofPeriod } = endpoints.useExplainChangeQuery({ ...query, of }, options);
  const { currentData: ofWeek, isLoading } = endpoints.useExplainChangeQuery(
    { ...query, of, range: 'week' },
    { ...NOW_AND_THEN, skip: query.range !== 'month' },
  );
  if (options.skip || isLoading) return undefined;
  const isOfWeek = query.range === 'month' && ofWeek?.isOrdinary === false;
  const explanation = isOfWeek ? ofWeek : ofPeriod;
  return explanation && { ...explanation, isOfWeek };
}

export function Sentences({ sentences, isOrdinary, isOfWeek }: Explanation & { isOfWeek: boolean }) {
  if (isOrdinary) return <p className={`muted ${styles.why}`}>{sentences[0]?.text}</p>;
  return (
    <p className={styles.why}>
      {isOfWeek && <span className="muted">{t('Last 7 days:')} </span>}
      {sentences.map(({ text, query }) => (
        <span key={text}>
          <Link to={`${SCREENS.analytics}?${searchOf(query).toString()}`} preventScrollReset>
            {text}
          </Link>{' '}
        </span>
      ))}
    </p>
  );
}

/** The parts of the change, and what coincided with it. */
export function WhyFold({ query, report: { results } }: { query: ReportQuery; report: TrafficReport }) {
  const [chosen, setChosen] = useState<Explained>();
  const ofClicks = useExplanation(query);
  const explanation = useExplanation(query, chosen);
  const offered = EXPLAINED.filter((name) => name === 'clicks' || results?.[name]);
  if (!ofClicks?.isComparable || (ofClicks.isOrdinary && offered.length === 1)) return null;
  const nameOf = (name: Explained) => say(name === 'clicks' ? reportMsg.clicks() : reportMsg.resultName({ name }));
  return (
    <details>
      <summary>{t('Show why')}</summary>
      <div className="stack">
        {offered.length > 1 && (
          <Segmented<Explained>
            aria-label={t('What to explain')}
            value={chosen ?? 'clicks'}
            options={offered.map((value) => ({ value, label: nameOf(value) }))}
            onChange={(name) => setChosen(name === 'clicks' ? undefined : name)}
          />
        )}
        {chosen && explanation && <Sentences {...explanation} />}
        {explanation && !explanation.isOrdinary && <Parts {...explanation} name={nameOf(explanation.of)} />}
      </div>
    </details>
  );
}

function Parts({ parts, coinciding, name }: Explanation & { name: string }) {
  const columns = [
    { title: t('Part of the change'), kind: 'text' as const },
    { title: name, kind: 'change' as const },
  ];
  const rows = parts.filter(({ clicks }) => clicks !== 0).map(({ label, clicks }) => [label, clicks]);
  return (
    <>
      <DataTable table={{ title: t('Show why'), columns, rows }} firstRows={5} />
      <small className="muted">
        {t('A source counts at its earlier rate of clicks, so its part can differ from its row.')}
      </small>
      {coinciding.length > 0 && (
        <div>
          <span className="muted">{say(msg.coinciding())}</span>
          <ul>
            {coinciding.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

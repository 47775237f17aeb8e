import type { Figures, TrafficReport } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import { headlineFor, isComparable } from '@domain/traffic/daily-counting';
import { figureOf, type Headline, HEADLINES } from '@domain/traffic/headlines';
import { formatNumber } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import styles from './analytics.module.css';
import { Explanation } from './explanation';
import { rateText, tenthsText } from './figure-text';
import { periodText } from './period-text';

interface Props {
  report: Figures;
  previous?: Figures;
}

export function HeadlineCards(props: Props) {
  const { views, visitors, duration, bounceRate, clicks, clickRate, visits } = HEADLINES;
  return [
    [views, visitors, duration, bounceRate],
    [clicks, clickRate, visits],
  ].map((row, index) => (
    <Stats key={index}>
      {row.map((headline) => (
        <HeadlineCard key={headline.field} headline={headlineFor(headline, props.report)} {...props} />
      ))}
    </Stats>
  ));
}

function HeadlineCard({ headline, report, previous }: Props & { headline: Headline }) {
  const label = say(headline.label);
  const caption = (
    <>
      {periodText(report)}
      {previous && <Change headline={headline} report={report} previous={previous} />}
    </>
  );
  return (
    <Stat
      label={label}
      value={say(figureOf(headline, report))}
      caption={caption}
      hint={<Explanation of={label} text={say(headline.explanation)} />}
    />
  );
}

export function Change({ headline, report, previous }: Required<Props> & { headline: Headline }) {
  if (!isComparable(headline, report, previous))
    return <span className={styles.change}>{say(msg.notComparable())}</span>;
  const [now, before] = [report[headline.field], previous[headline.field]];
  const figure = figureOf(headline, previous);
  const was = previous.until ? t('was {figure} by this time', { figure }) : t('was {figure}', { figure });
  if (before === 0 || now === before) return <span className={styles.change}>{was}</span>;
  const isBetter = now > before !== (headline.field === 'bounceRate');
  // A percentage of a percentage is easy to misread.
  const size =
    headline.unit === 'percent'
      ? t('{points} pts', { points: tenthsText(Math.abs(now - before)) })
      : rateText(Math.abs((100 * (now - before)) / before));
  return (
    <span className={styles.change} data-better={isBetter}>
      {now > before ? '▲' : '▼'}{' '}
      {previous.until
        ? t('{change}, was {figure} by this time', { change: size, figure })
        : t('{change}, was {figure}', { change: size, figure })}
    </span>
  );
}

export function RecentCards({ report }: { report: TrafficReport }) {
  const cards = [
    {
      label: t('Today'),
      views: report.viewsToday,
      caption: t('Pageviews since midnight, with {clicks, plural, one {# click} other {# clicks}}', {
        clicks: report.clicksToday,
      }),
      explanation: t(
        "Views since midnight, today included, in your page's time zone. The chosen period does not change this.",
      ),
    },
    {
      label: t('This Week'),
      views: report.viewsThisWeek,
      caption: t('Pageviews in the last 7 days, with {clicks, plural, one {# click} other {# clicks}}', {
        clicks: report.clicksThisWeek,
      }),
      explanation: t(
        "Views in the last 7 days, today included, in your page's time zone. The chosen period does not change this.",
      ),
    },
    {
      label: t('This Month'),
      views: report.viewsThisMonth,
      caption: t('Pageviews in the last 30 days, with {clicks, plural, one {# click} other {# clicks}}', {
        clicks: report.clicksThisMonth,
      }),
      explanation: t(
        "Views in the last 30 days, today included, in your page's time zone. The chosen period does not change this.",
      ),
    },
  ];
  return (
    <Stats>
      {cards.map(({ label, views, caption, explanation }, index) => (
        <Stat
          key={index}
          label={label}
          value={formatNumber(views)}
          caption={caption}
          hint={<Explanation of={label} text={explanation} />}
        />
      ))}
    </Stats>
  );
}

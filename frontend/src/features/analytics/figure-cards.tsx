import type { Figures, TrafficReport } from '@domain/api/analytics';
import { counted } from '@domain/text';
import { figureOf, type Headline, HEADLINES } from '@domain/traffic/headlines';
import { LOCALE, say, t } from '@frontend/lib/language';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import styles from './analytics.module.css';
import { Explanation } from './explanation';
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
        <HeadlineCard key={headline.field} headline={headline} {...props} />
      ))}
    </Stats>
  ));
}

function HeadlineCard({ headline, report, previous }: Props & { headline: Headline }) {
  const label = say(headline.label);
  const caption = (
    <>
      {periodText(report)}
      {previous && <Change headline={headline} now={report[headline.field]} previous={previous} />}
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

export function Change({ headline, now, previous }: { headline: Headline; now: number; previous: Figures }) {
  const before = previous[headline.field];
  const was = `was ${say(figureOf(headline, previous))}${previous.until ? ' by this time' : ''}`;
  if (before === 0 || now === before) return <span className={styles.change}>{was}</span>;
  const isBetter = now > before !== (headline.field === 'bounceRate');
  // A percentage of a percentage is easy to misread.
  const size =
    headline.unit === 'percent'
      ? `${Math.abs(now - before).toFixed(1)} pts`
      : `${Math.abs((100 * (now - before)) / before).toFixed(1)}%`;
  return (
    <span className={styles.change} data-better={isBetter}>
      {now > before ? '▲' : '▼'} {size}, {was}
    </span>
  );
}

export function RecentCards({ report }: { report: TrafficReport }) {
  const cards = [
    [t('Today'), report.viewsToday, report.clicksToday, 'since midnight'],
    [t('This Week'), report.viewsThisWeek, report.clicksThisWeek, 'in the last 7 days'],
    [t('This Month'), report.viewsThisMonth, report.clicksThisMonth, 'in the last 30 days'],
  ] as const;
  return (
    <Stats>
      {cards.map(([label, views, clicks, when]) => (
        <Stat
          key={label}
          label={label}
          value={views.toLocaleString(LOCALE)}
          caption={`Pageviews ${when}, with ${counted(clicks, 'click')}`}
          hint={
            <Explanation
              of={label}
              text={`Views ${when}, today included, in your page's time zone. The chosen period does not change this.`}
            />
          }
        />
      ))}
    </Stats>
  );
}

import type { Share, TrafficReport } from '../api/analytics';
import { counted, inWords } from '../text';
import { HEADLINES } from '../traffic/headlines';
import { mentions, type Topic } from './question';

export type FigureTopic = Exclude<Topic, 'seo' | 'bio' | 'links'>;

export interface FigureQuestion {
  text: string;
  report: TrafficReport;
  /** Like "in the last 7 days". */
  when: string;
  /** Those that visitors can open now. */
  links: { id: string; title: string }[];
}

const ROWS_NAMED = 3;

export const percent = (value: number) => `${Number(value.toFixed(1))}%`;

const quoted = ({ title }: { title: string }) => `“${title}”`;
const clicksOf = ({ topLinks }: TrafficReport, id: string) => topLinks.find(({ linkId }) => linkId === id)?.clicks ?? 0;

function some(names: string[]): string {
  const more = names.length - ROWS_NAMED;
  return inWords(more > 0 ? [...names.slice(0, ROWS_NAMED), `${more} more`] : names);
}

/** The rows that the question names, or else the largest. */
function breakdown(subject: string, rows: (Share & { clicks?: number })[], { text, when }: FigureQuestion): string {
  const visited = rows.filter(({ count }) => count > 0);
  if (visited.length === 0) return `Your page had no visitors ${when}.`;
  const named = visited.filter(({ name }) => mentions(text, name));
  const shares = (named.length > 0 ? named : visited).map(({ name, count, percentage, clicks }) => {
    const withClicks = clicks !== undefined && text.includes('click') ? `, ${counted(clicks, 'click')}` : '';
    return `${name} (${counted(count, 'visitor')}, ${percent(percentage)}${withClicks})`;
  });
  return named.length > 0
    ? `Your visitors ${when} include ${some(shares)}.`
    : `Your ${subject} ${when}: ${some(shares)}.`;
}

function bestLink({ report: { topLinks, totalClicks }, when }: FigureQuestion): string {
  const most = topLinks[0]?.clicks;
  if (!most) return `No link was clicked ${when}.`;
  const titled = (link: (typeof topLinks)[0]) => quoted(link) + (link.isDeleted ? ' (since deleted)' : '');
  const best = topLinks.filter(({ clicks }) => clicks === most).map(titled);
  const next = topLinks
    .slice(best.length, ROWS_NAMED)
    .map((link) => `${titled(link)} with ${link.clicks.toLocaleString('en')}`);
  const share = `${most.toLocaleString('en')} of ${counted(totalClicks, 'click')}${best.length > 1 ? ' each' : ''}`;
  return `${some(best)} did best ${when}, with ${share}.${next.length > 0 ? ` Then came ${inWords(next)}.` : ''}`;
}

function worstLink({ report, links, when }: FigureQuestion): string {
  if (links.length === 0) return 'Your page shows no links now.';
  const fewest = Math.min(...links.map(({ id }) => clicksOf(report, id)));
  const worst = links.filter(({ id }) => clicksOf(report, id) === fewest).map(quoted);
  return `Of the links on your page now, ${some(worst)} got the fewest clicks ${when}: ${fewest.toLocaleString('en')}.`;
}

function busiestTime({ report: { series, interval }, when }: FigureQuestion): string {
  const [busiest] = series.toSorted((a, b) => b.views - a.views);
  if (!busiest?.views) return `Your page had no views ${when}.`;
  const start = interval === 'hour' ? `the one from ${busiest.start.slice(11, 16)}` : busiest.start.slice(0, 10);
  return `Your busiest ${interval} ${when} was ${start}, with ${counted(busiest.views, 'view')}.`;
}

function statistics({ text, report, links, when }: FigureQuestion): string {
  const { totalViews, totalClicks, uniqueVisitors, clickRate, bounceRate, averageTimeOnPage, previous } = report;
  if (totalViews + totalClicks === 0) return `Your page had no views or clicks ${when}.`;
  const sentences = [
    ...links
      .filter(({ title }) => mentions(text, title))
      .slice(0, ROWS_NAMED)
      .map((link) => `${quoted(link)} got ${counted(clicksOf(report, link.id), 'click')} ${when}.`),
    `Your page had ${counted(totalViews, 'view')} from ${counted(uniqueVisitors, 'visitor')} ${when}, and ${counted(totalClicks, 'click')}: a click rate of ${percent(clickRate)}.`,
    text.includes('bounce') && `The bounce rate was ${percent(bounceRate)}.`,
    /how long|duration|time on/.test(text) &&
      `A visit lasted ${HEADLINES.duration.format(averageTimeOnPage)} on average.`,
    previous &&
      `The period before had ${counted(previous.totalViews, 'view')}${previous.until ? ' by this time' : ''}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export const FIGURES_IN_WORDS: Record<FigureTopic, (question: FigureQuestion) => string> = {
  countries: (question) => breakdown('top countries', question.report.countries, question),
  campaigns: (question) => breakdown('top campaigns', question.report.campaigns, question),
  browsers: (question) => breakdown("visitors' browsers", question.report.browsers, question),
  systems: (question) => breakdown("visitors' systems", question.report.operatingSystems, question),
  devices: (question) => breakdown("visitors' devices", question.report.devices, question),
  // "Where are my visitors from?" may mean a site or a country.
  sources(question) {
    const { referrers, countries } = question.report;
    const known = countries.filter(({ code }) => code !== 'XX');
    const bySource = breakdown('top sources', referrers, question);
    return known.length > 0 ? `${bySource} ${breakdown('top countries', known, question)}` : bySource;
  },
  busiestTime,
  worstLink,
  bestLink,
  statistics,
};

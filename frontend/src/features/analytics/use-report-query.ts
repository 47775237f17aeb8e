import { useLocation, useSearchParams } from 'react-router-dom';
import { RANGES, type ReportQuery } from '@domain/api/analytics';
import { DIMENSION_NAMES, DIMENSIONS, type FilterName } from '@domain/traffic/dimensions';

/** Clears every period field. Spread it before the fields of a new period. */
export const NO_PERIOD = { range: undefined, month: undefined, from: undefined, to: undefined };

/** What the screen's address holds besides the report's query. */
interface Display {
  tab?: string;
}

export const searchOf = (query: ReportQuery) =>
  new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1])));

/** A date alone means its end, in UTC. NaN for invalid text, which the server then refuses. */
function momentOf(asOf: string): number {
  const [, day, time = 'T23:59:59.999Z'] = /^(\d{4}-\d\d-\d\d)(.+)?$/.exec(asOf) ?? [];
  return day ? Date.parse(day + time) : NaN;
}

/** The moment up to which a report has counted. */
export const countedUntil = ({ asOf = '' }: ReportQuery) => Math.min(momentOf(asOf) || Infinity, Date.now());

function queryIn(params: URLSearchParams): ReportQuery {
  const text = (name: string) => params.get(name) || undefined;
  const choice = <Value extends string>(name: string, values?: readonly Value[]) =>
    values ? values.find((value) => value === text(name)) : (text(name) as Value | undefined);
  const [from, to, month, asOf] = ['from', 'to', 'month', 'asOf'].map(text);
  return {
    ...(from ? { from, to } : month ? { month } : { range: choice('range', RANGES) ?? 'month' }),
    ...Object.fromEntries(DIMENSION_NAMES.map((name) => [name, choice(name, DIMENSIONS[name].choices)])),
    linkId: text('linkId'),
    compare: choice('compare', ['true']),
    // A moment that has yet to come means now.
    asOf: asOf && momentOf(asOf) >= Date.now() ? undefined : asOf,
  };
}

const DATE_FIELDS = ['from', 'to', 'asOf'];

/** All of the screen's choices live in the address, so that a reload or a link keeps them, and Back takes off the latest. */
export function useReportQuery() {
  const [params, setParams] = useSearchParams();
  const lastTyped = (useLocation().state as { typed?: string } | null)?.typed;
  const query = queryIn(params);

  function change(changes: ReportQuery & Display): void {
    // From the address itself: a second tap can come before the first one has been rendered.
    const next = searchOf({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
    // A date passes through many values while it is typed, and they are one step.
    const given = Object.entries(changes).filter(([, value]) => value);
    const typed = given.length === 1 ? DATE_FIELDS.find((name) => name === given[0]?.[0]) : undefined;
    setParams(next, {
      replace: typed !== undefined && typed === lastTyped,
      state: { typed },
      preventScrollReset: true,
    });
  }

  return {
    query,
    /** As it was given, even if it is in the future. */
    typedAsOf: momentOf(params.get('asOf') ?? '') || undefined,
    isComparing: params.get('compare') === 'true',
    tab: params.get('tab'),
    change,
    /** For a table whose rows each turn this filter on or off. */
    choiceOf: (name: FilterName) => ({
      chosen: query[name],
      onChoose: (value: string) => change({ [name]: query[name] === value ? undefined : value }),
    }),
  };
}

import { useSearchParams } from 'react-router-dom';
import { DEVICES, RANGES, SOURCE_CLASSES, VISITOR_TYPES, type ReportQuery } from '../../../../domain/api/analytics';
import { FILTER_NAMES, type FilterName } from '../../../../domain/traffic/filters';

/** Spread first, when another period takes the place of the present one. */
export const NO_PERIOD = { range: undefined, month: undefined, from: undefined, to: undefined };

export const searchOf = (query: ReportQuery) =>
  new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1])));

function queryIn(params: URLSearchParams): ReportQuery {
  const text = (name: string) => params.get(name) || undefined;
  const choice = <Value extends string>(name: string, values: readonly Value[]) =>
    values.find((value) => value === text(name));
  const [from, to, month] = ['from', 'to', 'month'].map(text);
  return {
    ...(from ? { from, to } : month ? { month } : { range: choice('range', RANGES) ?? 'month' }),
    ...Object.fromEntries(FILTER_NAMES.map((name) => [name, text(name)])),
    device: choice('device', DEVICES),
    source: choice('source', SOURCE_CLASSES),
    visitor: choice('visitor', VISITOR_TYPES),
    asOf: text('asOf'),
  };
}

/** The period and filters live in the address, so that a reload, a bookmark or a shared link keeps them. */
export function useReportQuery() {
  const [params, setParams] = useSearchParams();
  const query = queryIn(params);
  // From the address itself: a second tap can come before the first one has been rendered.
  const change = (changes: ReportQuery) =>
    setParams(searchOf({ ...queryIn(new URLSearchParams(location.search)), ...changes }), {
      replace: true,
      preventScrollReset: true,
    });
  const toggle = (name: FilterName, value: string) => change({ [name]: query[name] === value ? undefined : value });
  return { query, change, toggle };
}

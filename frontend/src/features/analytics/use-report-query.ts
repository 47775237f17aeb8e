import { useSearchParams } from 'react-router-dom';
import { DEVICES, RANGES, type ReportQuery } from '../../../../domain/api/analytics';

/** The filters live in the address, so that a reload or a bookmark keeps them. */
export function useReportQuery() {
  const [params, setParams] = useSearchParams();
  const [from, to, linkId] = ['from', 'to', 'linkId'].map((name) => params.get(name) ?? undefined);
  const range = RANGES.find((name) => name === params.get('range')) ?? 'month';
  const device = DEVICES.find((name) => name === params.get('device'));
  const query: ReportQuery = { ...(from ? { from, to } : { range }), device, linkId };

  function change(changes: ReportQuery): void {
    const entries = Object.entries({ ...query, ...changes }).filter((entry): entry is [string, string] =>
      Boolean(entry[1]),
    );
    setParams(entries, { replace: true, preventScrollReset: true });
  }

  return [query, change] as const;
}

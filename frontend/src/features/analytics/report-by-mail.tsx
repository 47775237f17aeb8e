import { Segmented } from 'antd';
import { FREQUENCIES, type Frequency, type ReportMailView } from '@domain/api/report-mail';
import { capitalized } from '@domain/text';
import { api } from '@frontend/lib/api';
import { formatDay } from '@frontend/lib/format';
import { useSession } from '@frontend/lib/session';
import { Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';
import { siteApi } from '../site/site-api';

const mailApi = api.injectEndpoints({
  endpoints: (build) => ({
    reportMail: build.query<ReportMailView, void>({
      query: () => ({ url: 'analytics/mail' }),
      providesTags: ['ReportMail'],
    }),
    setReportMail: build.mutation<ReportMailView, Frequency>({
      query: (frequency) => ({ method: 'PUT', url: 'analytics/mail', body: { frequency } }),
      invalidatesTags: ['ReportMail'],
    }),
  }),
});

export function ReportByMail() {
  const email = useSession().user?.email;
  const isOffered = Boolean(siteApi.useSiteQuery().data?.sendsMail && email);
  const { data } = mailApi.useReportMailQuery(undefined, { skip: !isOffered });
  const [set] = mailApi.useSetReportMailMutation();
  const { submit } = useSubmit(
    (frequency: Frequency) => set(frequency).unwrap(),
    'Nothing was changed. Please try again.',
    'Update Failed',
  );
  if (!data) return null;
  return (
    <Panel
      title="Report by Email"
      description={
        data.nextAt
          ? `The next one goes to ${email} on ${formatDay(data.nextAt)}.`
          : 'Get the main figures on Mondays, or on the first of the month.'
      }
      actions={
        <Segmented<Frequency>
          aria-label="How often"
          value={data.frequency}
          options={FREQUENCIES.map((value) => ({ value, label: capitalized(value) }))}
          onChange={submit}
        />
      }
    />
  );
}

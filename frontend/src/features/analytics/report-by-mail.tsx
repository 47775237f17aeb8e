import { Alert, Segmented } from 'antd';
import { FREQUENCIES, type Frequency } from '@domain/api/report-mail';
import { endpoints } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Panel } from '@frontend/lib/ui/layout';
import { useQuickChange } from '@frontend/lib/use-submit';

const FREQUENCY_LABELS: Record<Frequency, string> = { off: t('Off'), weekly: t('Weekly'), monthly: t('Monthly') };

export function ReportByMail() {
  const email = useSession().user?.email;
  const isOffered = Boolean(endpoints.useSiteInfoQuery().data?.sendsMail && email);
  const { data } = endpoints.useReportMailShowQuery(undefined, { skip: !isOffered });
  const [set] = endpoints.useReportMailSetMutation();
  const { submit } = useQuickChange((frequency: Frequency) => set({ frequency }).unwrap());
  if (!data) return null;
  return (
    <Panel
      title={t('Report by Email')}
      description={
        data.nextAt
          ? rich('The next one goes to {email} on {day}.', { email: <bdi>{email}</bdi>, day: formatDay(data.nextAt) })
          : t('Get the main figures on Mondays, or on the first of the month.')
      }
      actions={
        <Segmented<Frequency>
          aria-label={t('How often')}
          value={data.frequency}
          options={FREQUENCIES.map((value) => ({ value, label: FREQUENCY_LABELS[value] }))}
          onChange={submit}
        />
      }
    >
      {data.mailProblem && (
        <Alert type="warning" showIcon title={t('The last one was not delivered')} description={data.mailProblem} />
      )}
    </Panel>
  );
}

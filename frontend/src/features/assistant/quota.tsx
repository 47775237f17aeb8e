import { Alert, Progress } from 'antd';
import { CAPABILITY_IDS } from '@domain/assistant/settings';
import { quotaColor, quotaPercent } from '@domain/assistant/usage';
import { COLORS } from '@frontend/lib/colors';
import { formatNumber, formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { useAssistant } from './assistant-provider';

const STROKES = { green: '#1a7f45', yellow: '#d9a400', red: COLORS.danger };

export function QuotaBar() {
  const percent = quotaPercent(useAssistant().usage);
  return (
    <Progress
      aria-label={t('Quota used')}
      percent={percent}
      status="normal"
      showInfo={false}
      strokeColor={STROKES[quotaColor(percent)]}
    />
  );
}

export function QuotaWarning({ above }: { above: number }) {
  const percent = quotaPercent(useAssistant().usage);
  if (percent <= above) return null;
  return (
    <Alert
      type="warning"
      showIcon
      title={t("You're approaching your quota limit ({percent} used). Consider waiting for the quota reset.", {
        percent: formatPercent(percent),
      })}
    />
  );
}

export function StatusCards() {
  const { settings, usage } = useAssistant();
  const active = CAPABILITY_IDS.filter((id) => settings.enabled && settings.capabilities[id]).length;
  return (
    <Stats>
      <Stat
        label={t('Status')}
        value={settings.enabled ? t('Active') : t('Off')}
        caption={t('Local, without a model')}
      />
      <Stat
        label={t('Capabilities')}
        value={t('{count, number} of {total, number}', { count: active, total: CAPABILITY_IDS.length })}
        caption={t('Switched on')}
      />
      <Stat label={t('Requests')} value={usage.totalRequests} caption={t('In this browser')} />
      <Stat
        label={t('Quota')}
        value={`${formatNumber(usage.quotaUsed)} / ${formatNumber(usage.quotaLimit)}`}
        caption={<QuotaBar />}
      />
    </Stats>
  );
}

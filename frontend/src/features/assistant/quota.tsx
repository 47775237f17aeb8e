import { Alert, Progress } from 'antd';
import { CAPABILITY_IDS } from '@domain/assistant/settings';
import { quotaColor, quotaPercent } from '@domain/assistant/usage';
import { COLORS } from '@frontend/lib/colors';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { useAssistant } from './assistant-provider';

const STROKES = { green: '#1a7f45', yellow: '#d9a400', red: COLORS.danger };

export function QuotaBar() {
  const percent = quotaPercent(useAssistant().usage);
  return (
    <Progress
      aria-label="Quota used"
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
      title={`You're approaching your quota limit (${percent}% used). Consider waiting for the quota reset.`}
    />
  );
}

export function StatusCards() {
  const { settings, usage } = useAssistant();
  const active = CAPABILITY_IDS.filter((id) => settings.enabled && settings.capabilities[id]).length;
  return (
    <Stats>
      <Stat label="Status" value={settings.enabled ? 'Active' : 'Off'} caption="Local, without a model" />
      <Stat label="Capabilities" value={`${active} of ${CAPABILITY_IDS.length}`} caption="Switched on" />
      <Stat label="Requests" value={usage.totalRequests} caption="In this browser" />
      <Stat label="Quota" value={`${usage.quotaUsed} / ${usage.quotaLimit}`} caption={<QuotaBar />} />
    </Stats>
  );
}

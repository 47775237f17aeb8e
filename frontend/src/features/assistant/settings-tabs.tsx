import { Button, Descriptions, Form as AntForm, Input } from 'antd';
import { useState } from 'react';
import { CAPABILITIES } from '@domain/assistant/capabilities';
import { ASSISTANT_RANGES, CAPABILITY_IDS, DEFAULT_ASSISTANT, type CapabilityId } from '@domain/assistant/settings';
import { formatNumber } from '@frontend/lib/format';
import { LOCALE, say, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useAssistant } from './assistant-provider';
import { useAssistantSettings, useUpdateAssistant } from './assistant-settings';
import { QuotaBar, QuotaWarning } from './quota';

export function CapabilitiesTab() {
  const { enabled, capabilities } = useAssistantSettings();
  const update = useUpdateAssistant();
  return (
    <Panel
      title={t('Capabilities')}
      description={enabled ? t('What the assistant offers you.') : t('Enable the integration to change these.')}
    >
      {CAPABILITY_IDS.map((id) => (
        <Toggle
          key={id}
          label={say(CAPABILITIES[id].name)}
          description={say(CAPABILITIES[id].description)}
          isOn={capabilities[id]}
          disabled={!enabled}
          onChange={(isOn) => void update({ capabilities: { [id]: isOn } })}
        />
      ))}
    </Panel>
  );
}

interface NumberProps {
  name: keyof typeof ASSISTANT_RANGES;
  label: string;
  disabled?: boolean;
}

/** As it has to be typed. */
const ungrouped = (number: number) => formatNumber(number, { useGrouping: false });

/** Saved on leaving the field. Anything invalid gives the default, and a toast says so. */
function NumberSetting({ name, label, disabled }: NumberProps) {
  const value = useAssistantSettings()[name];
  const update = useUpdateAssistant();
  const [typed, setTyped] = useState<string>();
  const { min, max } = ASSISTANT_RANGES[name];
  const range = { min: ungrouped(min), max: ungrouped(max) };

  async function save(): Promise<void> {
    if (typed === undefined) return;
    const isValid = /^\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
    const next = isValid ? Number(typed) : DEFAULT_ASSISTANT[name];
    setTyped(undefined);
    if (!(await update({ [name]: next }))) return;
    toast({
      title: t('Settings saved'),
      description: isValid
        ? undefined
        : t('That was not a whole number from {min} to {max}, so it is now the default, {value}.', {
            ...range,
            value: ungrouped(next),
          }),
    });
  }

  return (
    <AntForm.Item
      label={label}
      htmlFor={name}
      layout="vertical"
      extra={t('From {min} to {max}', range)}
      style={{ margin: 0 }}
    >
      <Input
        id={name}
        inputMode="numeric"
        disabled={disabled}
        value={typed ?? value}
        style={{ maxWidth: 160 }}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => void save()}
        onPressEnter={() => void save()}
      />
    </AntForm.Item>
  );
}

export function LimitsPanel() {
  const { cacheEnabled } = useAssistantSettings();
  const update = useUpdateAssistant();
  return (
    <Panel title={t('Assistant Limits')} description={t('For the built-in assistant. They do not apply to your keys.')}>
      <NumberSetting name="requestsPerHour" label={t('Rate limit (requests per hour)')} />
      <NumberSetting name="delayMs" label={t('Reply delay (milliseconds)')} />
      <Toggle
        label={t('Cache answers')}
        description={t('An answer that has not changed comes without the delay, and uses no quota.')}
        isOn={cacheEnabled}
        onChange={(isOn) => void update({ cacheEnabled: isOn })}
      />
      <NumberSetting name="cacheMinutes" label={t('Cache duration (minutes)')} disabled={!cacheEnabled} />
    </Panel>
  );
}

export function UsageTab() {
  const { usage, resetStatistics } = useAssistant();
  const resetDate = new Date(usage.resetDate).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
  const byType = Object.entries(usage.requestsByType).map(([type, count]) => ({
    label: type === 'chat' ? t('Chat') : say(CAPABILITIES[type as CapabilityId].name),
    children: formatNumber(count),
  }));
  const reset = () => {
    resetStatistics();
    toast({ title: t('Statistics reset') });
  };

  return (
    <>
      <QuotaWarning above={80} />
      <Stats>
        <Stat label={t('Total Requests')} value={usage.totalRequests} />
        <Stat label={t('Successful')} value={usage.successfulRequests} />
        <Stat label={t('Failed')} value={usage.failedRequests} />
        <Stat
          label={t('Avg. Response')}
          value={t('{duration} ms', { duration: ungrouped(Math.round(usage.averageResponseTime)) })}
        />
      </Stats>
      <Panel
        title={t('Quota')}
        description={t(
          '{used, number} of {limit, plural, one {# request} other {# requests}} used. It resets on {moment}.',
          { used: usage.quotaUsed, limit: usage.quotaLimit, moment: resetDate },
        )}
      >
        <QuotaBar />
      </Panel>
      <Panel
        title={t('Requests by Type')}
        description={t('Counted in this browser. Resetting them leaves the quota as it is.')}
        actions={<Button onClick={reset}>{t('Reset Statistics')}</Button>}
      >
        {byType.length > 0 ? (
          <Descriptions colon={false} column={1} size="small" items={byType} />
        ) : (
          <EmptyState title={t('No requests yet')} />
        )}
      </Panel>
    </>
  );
}

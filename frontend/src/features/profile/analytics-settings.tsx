import { Form, Select } from 'antd';
import type { PageChanges } from '../../../../domain/page/commands';
import { Panel } from '../../lib/ui/layout';
import { Toggle } from '../../lib/ui/toggle';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';

const OUTCOMES = {
  success: { title: 'Profile updated', description: 'Your profile has been successfully updated.' },
  failure: { title: 'Update Failed', fallback: 'Failed to update profile', fallbackTitle: 'Update Error' },
};

/** Some browsers list these zones only under their former names. */
const RENAMED_ZONES = ['Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon', 'Europe/Kyiv'];

export function AnalyticsSettings({ page }: PageProps) {
  const { perform } = useEdit();
  const update = (changes: PageChanges) => void perform({ type: 'UpdatePage', changes }, OUTCOMES);
  const zones = [...new Set(['UTC', page.timeZone, ...RENAMED_ZONES, ...Intl.supportedValuesOf('timeZone')])].sort();

  return (
    <Panel title="Statistics">
      <Toggle
        label="Count views and clicks"
        description="When this is off, your page records nothing about its visitors."
        isOn={page.settings.analyticsEnabled}
        onChange={(analyticsEnabled) => update({ settings: { analyticsEnabled } })}
      />
      <Form.Item
        label="Time zone"
        htmlFor="time-zone"
        layout="vertical"
        extra="Your days begin at midnight here, past ones included."
        style={{ margin: 0 }}
      >
        <Select
          id="time-zone"
          showSearch={{ optionFilterProp: 'label' }}
          options={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
          value={page.timeZone}
          onChange={(timeZone) => update({ timeZone })}
        />
      </Form.Item>
    </Panel>
  );
}

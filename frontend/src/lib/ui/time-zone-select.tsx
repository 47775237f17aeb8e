import { Select } from 'antd';

/** Some browsers list these zones only under their former names. */
const RENAMED_ZONES = ['Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon', 'Europe/Kyiv'];

interface Props {
  id?: string;
  value?: string;
  onChange?: (zone: string) => void;
}

export function TimeZoneSelect(props: Props) {
  const zones = [
    ...new Set(['UTC', props.value ?? 'UTC', ...RENAMED_ZONES, ...Intl.supportedValuesOf('timeZone')]),
  ].sort();
  return (
    <Select
      {...props}
      virtual
      showSearch={{ optionFilterProp: 'label' }}
      options={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
    />
  );
}

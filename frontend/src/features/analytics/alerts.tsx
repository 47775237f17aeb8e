import { Form as AntForm, Checkbox, InputNumber, Radio } from 'antd';
import type { AlertSettings, AlertThreshold } from '@domain/api/alerts';
import { changedFields } from '@domain/changes';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Form, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';

interface Values extends Omit<AlertSettings, 'threshold'> {
  thresholdCount?: number | null;
  thresholdMeasure: AlertThreshold['measure'];
}

const MEASURES = [
  { value: 'views', label: t('Views') },
  { value: 'clicks', label: t('Clicks') },
];

/** For owners, who are the ones to be told. */
export function Alerts() {
  const { data: site } = endpoints.useSiteInfoQuery();
  const { data: settings } = endpoints.useAlertsShowQuery();
  if (!site || !settings) return null;
  const isOn = settings.surge || settings.silence || settings.threshold;
  const whoHears = site.sendsMail
    ? t("Sent to the page's owners by email, and to its webhooks.")
    : t("This site sends no email, so they go only to the page's webhooks.");
  return (
    <Panel
      title={t('Alerts')}
      description={isOn ? whoHears : t('Off')}
      actions={
        <DialogButton label={t('Choose Alerts')}>
          {(close) => <AlertsDialog settings={settings} onClose={close} />}
        </DialogButton>
      }
    />
  );
}

const valuesOf = ({ threshold, ...switches }: AlertSettings): Values => ({
  ...switches,
  thresholdCount: threshold?.count ?? null,
  thresholdMeasure: threshold?.measure ?? 'views',
});

/** 5.000 is five thousand in much of the world. */
const withoutGrouping = (typed = '') => typed.replace(/[.,\s'’](?=\d{3}(\D|$))/g, '');

function AlertsDialog({ settings, onClose }: { settings: AlertSettings; onClose: () => void }) {
  const [set] = endpoints.useAlertsSetMutation();
  const { refetch } = endpoints.useAlertsShowQuery();
  const initialValues = valuesOf(settings);
  const submission = useSubmit<Values>(async (typed, isStillOpen) => {
    // They are saved whole, so what was changed here goes over the latest.
    const values = { ...valuesOf(await refetch().unwrap()), ...changedFields(initialValues, typed) };
    await set({ ...values, thresholdCount: values.thresholdCount ?? undefined }).unwrap();
    toast({ title: t('Alerts saved') });
    if (isStillOpen()) onClose();
  }, t('Nothing was changed. Please try again.'));
  return (
    <Dialog title={t('Alerts')} onClose={onClose}>
      <Form<Values> name="alerts" submission={submission} initialValues={initialValues}>
        <AntForm.Item name="surge" valuePropName="checked" extra={t('Over three times the usual for that hour.')}>
          <Checkbox>{t('When visits surge')}</Checkbox>
        </AntForm.Item>
        <AntForm.Item name="silence" valuePropName="checked" extra={t('None for hours in which you usually have 30.')}>
          <Checkbox>{t('When steady visits stop')}</Checkbox>
        </AntForm.Item>
        <AntForm.Item
          name="thresholdCount"
          label={t('When one day reaches (optional)')}
          rules={[{ type: 'integer', min: 1, max: 1_000_000_000, message: t('Enter a whole number above 0') }]}
        >
          <InputNumber inputMode="numeric" parser={withoutGrouping} style={{ width: '100%' }} />
        </AntForm.Item>
        <AntForm.Item name="thresholdMeasure">
          <Radio.Group options={MEASURES} aria-label={t('What to count')} />
        </AntForm.Item>
        <Submit label={t('Save')} block />
      </Form>
    </Dialog>
  );
}

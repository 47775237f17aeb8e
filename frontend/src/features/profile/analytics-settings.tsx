import { Form } from 'antd';
import type { PageChanges } from '@domain/page/commands';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { TimeZoneSelect } from '@frontend/lib/ui/time-zone-select';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useCan } from '../my-pages/use-my-pages';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { EraseStatistics } from './erase-statistics';

export const OUTCOMES = {
  success: { title: t('Profile updated'), description: t('Your profile has been successfully updated.') },
  failure: { title: t('Update Failed'), fallback: t('Failed to update profile'), fallbackTitle: t('Update Error') },
};

export function AnalyticsSettings({ page }: PageProps) {
  const { perform } = useEdit();
  const isOwner = useCan('manage');
  const site = endpoints.useSiteInfoQuery().data;
  const retentionDays = site?.retentionDays;
  const siteKeepsNothing = site?.visitorId === 'daily';
  const update = (changes: PageChanges) => void perform({ type: 'UpdatePage', changes }, OUTCOMES);

  return (
    <Panel title={t('Statistics')}>
      <Toggle
        label={t('Count views and clicks')}
        description={t('When this is off, your page records nothing about its visitors.')}
        isOn={page.settings.analyticsEnabled}
        onChange={(analyticsEnabled) => update({ settings: { analyticsEnabled } })}
      />
      <Toggle
        label={t("Keep nothing in visitors' browsers")}
        description={
          siteKeepsNothing
            ? t(
                'This site does so for every page, so visitors count again each day, returning ones are not recognised, and A/B tests cannot run.',
              )
            : t(
                'Views and clicks still count, but visitors count again each day, returning ones are not recognised, and A/B tests cannot run.',
              )
        }
        isOn={siteKeepsNothing || page.settings.visitorId === 'daily'}
        disabled={siteKeepsNothing}
        onChange={(isOn) => update({ settings: { visitorId: isOn ? 'daily' : 'stored' } })}
      />
      <Form.Item
        label={t('Time zone')}
        htmlFor="time-zone"
        layout="vertical"
        extra={t('Your days begin at midnight here, past ones included.')}
        style={{ margin: 0 }}
      >
        <TimeZoneSelect id="time-zone" value={page.timeZone} onChange={(timeZone) => update({ timeZone })} />
      </Form.Item>
      {retentionDays && (
        <p className="muted">
          {t('This site erases views and clicks after {days, plural, one {# day} other {# days}}.', {
            days: retentionDays,
          })}
        </p>
      )}
      {isOwner && <EraseStatistics page={page} />}
    </Panel>
  );
}

import { Alert } from 'antd';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';

/** Whoever set the site up is usually the first to sign in, and may not be reading its log. */
export function SetupWarnings() {
  const { data: problems = [] } = endpoints.useSiteCheckQuery();
  return problems.map(({ setting, message }) => (
    <div key={setting} className="container" style={{ marginTop: 12, overflowWrap: 'anywhere' }}>
      <Alert
        type="warning"
        showIcon
        closable={{ 'aria-label': t('Dismiss') }}
        title={t('For whoever runs this site: check {setting}', { setting })}
        description={message}
      />
    </div>
  ));
}

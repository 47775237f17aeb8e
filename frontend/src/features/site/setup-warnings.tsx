import { Alert } from 'antd';
import { siteApi } from './site-api';

/** Whoever set the site up is usually the first to sign in, and may not be reading its log. */
export function SetupWarnings() {
  const { data: problems = [] } = siteApi.useSetupProblemsQuery();
  return problems.map(({ setting, message }) => (
    <div key={setting} className="container" style={{ marginTop: 12, overflowWrap: 'anywhere' }}>
      <Alert
        type="warning"
        showIcon
        closable={{ 'aria-label': 'Dismiss' }}
        title={`For whoever runs this site: check ${setting}`}
        description={message}
      />
    </div>
  ));
}

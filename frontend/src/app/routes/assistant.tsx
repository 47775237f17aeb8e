import { Alert } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { AssistantProvider, useAssistant } from '@frontend/features/assistant/assistant-provider';
import { useAssistantSettings } from '@frontend/features/assistant/assistant-settings';
import { CapabilityPanels } from '@frontend/features/assistant/capability-panels';
import { ChatPanel } from '@frontend/features/assistant/chat-panel';
import { QuotaWarning, StatusCards } from '@frontend/features/assistant/quota';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { t } from '@frontend/lib/language';
import { Notice, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Tips } from '@frontend/lib/ui/tips';

const FEATURES = [
  t('Suggestions come from your own page, and apply with one click.'),
  t('Insights come from your real statistics.'),
  t('For a real model, connect your own AI client in MCP Settings.'),
];

const TIPS = [
  t('Mention “links”, “bio” or “stats” in a message.'),
  t('Ask for a figure, such as “What did TikTok visitors click most last week?”'),
  t('Enter sends, and Shift+Enter starts a new line.'),
  t('Every applied suggestion can be undone from History.'),
];

export default function Assistant() {
  if (!useAssistantSettings().enabled) {
    const enable = (
      <LinkButton type="primary" to={SCREENS.mcpSettings}>
        {t('Enable MCP')}
      </LinkButton>
    );
    return (
      <Notice
        title={t('MCP Not Enabled')}
        description={t('The assistant is switched off for your account.')}
        actions={enable}
      />
    );
  }
  return (
    <AssistantProvider>
      <Screen
        title={t('AI Assistant')}
        description={t('Its answers are made in your browser by fixed rules, without an AI model.')}
        actions={<LinkButton to={SCREENS.mcpSettings}>{t('MCP Settings')}</LinkButton>}
      >
        <QuotaWarning above={90} />
        <StatusCards />
        <WithPage>{(page) => <Content page={page} />}</WithPage>
      </Screen>
    </AssistantProvider>
  );
}

function Content({ page }: PageProps) {
  const { error } = useAssistant();
  return (
    <div className="with-aside">
      <div className="stack">
        <ChatPanel page={page} />
        {error && <Alert id="assistant-error" type="error" showIcon title={t('Error: {reason}', { reason: error })} />}
        <CapabilityPanels page={page} />
      </div>
      <div className="stack">
        <Tips title={t('Features')} tips={FEATURES} />
        <Tips title={t('Tips')} tips={TIPS} />
      </div>
    </div>
  );
}

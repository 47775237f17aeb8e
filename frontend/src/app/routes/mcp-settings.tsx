import { Descriptions, Tabs } from 'antd';
import { MCP_PATH } from '@domain/api/keys';
import { AssistantProvider } from '@frontend/features/assistant/assistant-provider';
import { AssistantToggle } from '@frontend/features/assistant/assistant-toggle';
import { KeysPanel } from '@frontend/features/assistant/keys-panel';
import { StatusCards } from '@frontend/features/assistant/quota';
import { CapabilitiesTab, LimitsPanel, UsageTab } from '@frontend/features/assistant/settings-tabs';
import { useCan } from '@frontend/features/my-pages/use-my-pages';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { ConnectedApps } from '@frontend/features/security/connected-apps';
import { rich, t } from '@frontend/lib/language';
import { Panel, Screen } from '@frontend/lib/ui/layout';
import { tab } from '@frontend/lib/ui/tab';

export default function McpSettings() {
  if (!useCan('edit')) {
    return (
      <Screen
        title={t('MCP Settings')}
        description={t('Let your own AI client read this page and its statistics.')}
        isNarrow
      >
        <div className="card">
          <AssistantToggle />
        </div>
        <WithPage>{(page) => <Connections page={page} />}</WithPage>
      </Screen>
    );
  }
  return (
    <AssistantProvider>
      <Screen
        title={t('MCP Settings')}
        description={t('The built-in assistant, and the server that your own AI client can use.')}
        isNarrow
      >
        <WithPage>
          {(page) => (
            <Tabs
              className="many-tabs"
              items={[
                tab('overview', t('Overview'), <Overview page={page} />),
                tab('capabilities', t('Capabilities'), <CapabilitiesTab />),
                tab(
                  'configuration',
                  t('Configuration'),
                  <>
                    <Connections page={page} />
                    <LimitsPanel />
                  </>,
                ),
                tab('usage', t('Usage & Stats'), <UsageTab />),
              ]}
            />
          )}
        </WithPage>
      </Screen>
    </AssistantProvider>
  );
}

function Connections({ page }: PageProps) {
  return (
    <>
      <Panel
        title={t('Connected Apps')}
        description={rich('An AI client that can sign in needs only the address {address}', {
          address: <bdi>{page.siteUrl + MCP_PATH}</bdi>,
        })}
      >
        <ConnectedApps />
      </Panel>
      <KeysPanel page={page} />
    </>
  );
}

function Overview({ page }: PageProps) {
  return (
    <>
      <div className="card">
        <AssistantToggle />
      </div>
      <StatusCards />
      <Panel
        title={t('Your MCP Server')}
        description={t(
          'An AI client that speaks the Model Context Protocol can read your page and statistics, edit links, change the theme and publish. Give it this address and allow it when it asks, or make it a key under Configuration.',
        )}
      >
        <Descriptions
          colon={false}
          size="small"
          items={[{ label: t('Endpoint'), children: <bdi>{page.siteUrl + MCP_PATH}</bdi> }]}
        />
      </Panel>
    </>
  );
}

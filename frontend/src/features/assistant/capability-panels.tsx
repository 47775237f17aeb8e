import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { CAPABILITIES } from '@domain/assistant/capabilities';
import { CAPABILITY_IDS, type CapabilityId } from '@domain/assistant/settings';
import { say, t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { useUnsavedText } from '@frontend/lib/unsaved/store';
import type { PageProps } from '../page/with-page';
import { useAssistant } from './assistant-provider';
import { useAssistantState } from './assistant-state';
import styles from './assistant.module.css';
import { OfferButton } from './offer-button';
import { BioSuggestions, Insights, LinkSuggestions, SeoResult } from './suggestions';
import { useRequests } from './use-requests';

/** A panel for each capability that is switched on. */
export function CapabilityPanels({ page }: PageProps) {
  const { settings } = useAssistant();
  const { results } = useAssistantState();
  const { link_suggestions: links, bio_generation: bios, analytics_insights: insights } = results;
  const contents: Record<CapabilityId, ReactNode> = {
    link_suggestions: links && <LinkSuggestions page={page} links={links} />,
    bio_generation: bios && <BioSuggestions page={page} bios={bios} />,
    analytics_insights: insights && <Insights insights={insights} />,
    seo_optimization: results.seo_optimization && <SeoResult page={page} />,
    voice_control: <VoiceCommand page={page} />,
  };

  return CAPABILITY_IDS.filter((id) => settings.capabilities[id]).map((id) => (
    <div key={id} id={id} aria-live="polite">
      <Panel
        title={say(CAPABILITIES[id].name)}
        description={say(CAPABILITIES[id].description)}
        actions={id !== 'voice_control' && <OfferButton page={page} offer={{ capability: id }} />}
      >
        {contents[id]}
      </Panel>
    </div>
  ));
}

/** Relies on the keyboard's dictation, so the app never handles audio. */
function VoiceCommand({ page }: PageProps) {
  const { pending } = useAssistant();
  const { command } = useRequests(page);
  const result = useAssistantState().results.voice_control;
  const [heard, setHeard] = useUnsavedText('assistant/command');
  const isReady = heard.trim() !== '' && !pending;

  async function run(): Promise<void> {
    if (isReady && (await command(heard.trim()))) setHeard('');
  }

  return (
    <>
      <div className={styles.composer}>
        <Input
          aria-label={t('Voice command')}
          placeholder={t("Use your keyboard's microphone")}
          value={heard}
          onChange={({ target }) => setHeard(target.value)}
          onPressEnter={() => void run()}
        />
        <Button disabled={!isReady} onClick={() => void run()}>
          {t('Run Command')}
        </Button>
      </div>
      {result && <p>{say(result.response)}</p>}
    </>
  );
}

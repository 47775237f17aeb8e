import { msg } from '../messages/assistant.generated';
import { Refusal } from '../refusal';
import type { CapabilityId } from './settings';

export const CAPABILITIES = {
  link_suggestions: {
    name: msg.linkSuggestions(),
    category: 'content_optimization',
    description: msg.linkSuggestionsExplained(),
  },
  bio_generation: {
    name: msg.bioGeneration(),
    category: 'content_optimization',
    description: msg.bioGenerationExplained(),
  },
  analytics_insights: {
    name: msg.analyticsInsights(),
    category: 'analytics',
    description: msg.analyticsInsightsExplained(),
  },
  voice_control: { name: msg.voiceControl(), category: 'input', description: msg.voiceControlExplained() },
  seo_optimization: {
    name: msg.seoOptimization(),
    category: 'content_optimization',
    description: msg.seoOptimizationExplained(),
  },
};

export const notEnabled = () => new Refusal('forbidden', 'mcp_not_enabled', msg.notEnabled());

export const switchedOff = (id: CapabilityId) =>
  new Refusal('forbidden', 'capability_off', msg.switchedOff({ name: CAPABILITIES[id].name }));

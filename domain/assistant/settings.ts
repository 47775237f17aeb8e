import { givenFields } from '../changes';
import { type FieldRules, flag, invalidField, isRecord, parseFields, within } from '../fields';
import { msg } from '../messages/rule.generated';

// The app's first load includes this file, so what needs the assistant's messages is in capabilities.ts.

export const CAPABILITY_IDS = [
  'link_suggestions',
  'bio_generation',
  'analytics_insights',
  'voice_control',
  'seo_optimization',
] as const;
export type CapabilityId = (typeof CAPABILITY_IDS)[number];

export interface AssistantSettings {
  /** Off also closes the MCP server to the account's keys. */
  enabled: boolean;
  capabilities: Record<CapabilityId, boolean>;
  requestsPerHour: number;
  cacheEnabled: boolean;
  cacheMinutes: number;
  delayMs: number;
}

export type AssistantChanges = Partial<Omit<AssistantSettings, 'capabilities'>> & {
  capabilities?: Partial<AssistantSettings['capabilities']>;
};

export const ASSISTANT_RANGES = {
  requestsPerHour: { min: 1, max: 1000, step: 1 },
  cacheMinutes: { min: 1, max: 60, step: 1 },
  delayMs: { min: 0, max: 5000, step: 1 },
};

export const DEFAULT_ASSISTANT: AssistantSettings = {
  enabled: true,
  capabilities: {
    link_suggestions: true,
    bio_generation: true,
    analytics_insights: true,
    voice_control: false,
    seo_optimization: true,
  },
  requestsPerHour: 100,
  cacheEnabled: true,
  cacheMinutes: 5,
  delayMs: 1000,
};

const CAPABILITY_RULES = Object.fromEntries(CAPABILITY_IDS.map((id) => [id, flag])) as FieldRules<
  AssistantSettings['capabilities']
>;

const RULES: FieldRules<AssistantChanges> = {
  enabled: flag,
  capabilities(value, name) {
    if (!isRecord(value)) throw invalidField(msg.mustBeObject({ name }));
    return parseFields(value, CAPABILITY_RULES, `${name}.`);
  },
  requestsPerHour: within(ASSISTANT_RANGES.requestsPerHour),
  cacheEnabled: flag,
  cacheMinutes: within(ASSISTANT_RANGES.cacheMinutes),
  delayMs: within(ASSISTANT_RANGES.delayMs),
};

export const parseAssistantChanges = (input: object): AssistantChanges => parseFields(givenFields(input), RULES);

export function assistantWith(changes: AssistantChanges = {}, settings = DEFAULT_ASSISTANT): AssistantSettings {
  return { ...settings, ...changes, capabilities: { ...settings.capabilities, ...changes.capabilities } };
}

import { Toggle } from '../../lib/ui/toggle';
import { useAssistantSettings, useUpdateAssistant } from './assistant-settings';

export function AssistantToggle() {
  const { enabled } = useAssistantSettings();
  const update = useUpdateAssistant();
  return (
    <Toggle
      label="Enable MCP integration"
      description="Shows the AI Assistant, and lets your keys use the MCP server."
      isOn={enabled}
      onChange={(isOn) => void update({ enabled: isOn })}
    />
  );
}

import { Toggle } from '@frontend/lib/ui/toggle';
import { useCan } from '../my-pages/use-my-pages';
import { useAssistantSettings, useUpdateAssistant } from './assistant-settings';

export function AssistantToggle() {
  const { enabled } = useAssistantSettings();
  const update = useUpdateAssistant();
  const canEdit = useCan('edit');
  return (
    <Toggle
      label="Enable MCP integration"
      description={
        canEdit
          ? 'Shows the AI Assistant, and lets your keys use the MCP server.'
          : 'Lets your keys use the MCP server.'
      }
      isOn={enabled}
      onChange={(isOn) => void update({ enabled: isOn })}
    />
  );
}

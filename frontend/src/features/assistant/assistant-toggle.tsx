import { t } from '@frontend/lib/language';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useCan } from '../my-pages/use-my-pages';
import { useAssistantSettings, useUpdateAssistant } from './assistant-settings';

export function AssistantToggle() {
  const { enabled } = useAssistantSettings();
  const update = useUpdateAssistant();
  const canEdit = useCan('edit');
  return (
    <Toggle
      label={t('Enable MCP integration')}
      description={
        canEdit
          ? t('Shows the AI Assistant, and lets your keys use the MCP server.')
          : t('Lets your keys use the MCP server.')
      }
      isOn={enabled}
      onChange={(isOn) => void update({ enabled: isOn })}
    />
  );
}

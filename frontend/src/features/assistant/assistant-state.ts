import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import type { BioSuggestion } from '@domain/assistant/bio-suggestions';
import type { Conversation, ChatMessage, VoiceResult } from '@domain/assistant/chat';
import type { Insight } from '@domain/assistant/insights';
import type { LinkSuggestion } from '@domain/assistant/link-suggestions';
import type { SeoSuggestion } from '@domain/assistant/seo-suggestion';
import { signedOut } from '@frontend/lib/session';

export interface Results {
  link_suggestions: LinkSuggestion[];
  bio_generation: BioSuggestion[];
  analytics_insights: Insight[];
  seo_optimization: SeoSuggestion;
  voice_control: VoiceResult;
}

interface AssistantState {
  /** Newest first. */
  conversations: Conversation[];
  activeId?: string;
  results: Partial<Results>;
}

const initialState: AssistantState = { conversations: [], results: {} };

export const assistantSlice = createSlice({
  name: 'assistant',
  initialState,
  reducers: {
    conversationStarted(state, { payload }: PayloadAction<Conversation>) {
      state.conversations.unshift(payload);
      state.activeId = payload.id;
    },
    conversationOpened: (state, { payload }: PayloadAction<string>) => ({ ...state, activeId: payload }),
    messageAdded(state, { payload }: PayloadAction<{ conversationId: string; message: ChatMessage }>) {
      const conversation = state.conversations.find(({ id }) => id === payload.conversationId);
      if (!conversation) return;
      conversation.messages.push(payload.message);
      conversation.lastActivity = payload.message.timestamp;
    },
    resultsArrived: (state, { payload }: PayloadAction<Partial<Results>>) => void Object.assign(state.results, payload),
  },
  extraReducers: (builder) => builder.addCase(signedOut, () => initialState),
});

export const { conversationStarted, conversationOpened, messageAdded, resultsArrived } = assistantSlice.actions;

export const useAssistantState = () => useSelector((state: { assistant: AssistantState }) => state.assistant);

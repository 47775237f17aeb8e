import { nanoid } from '@reduxjs/toolkit';
import type { ReportQuery } from '@domain/api/analytics';
import type { ExplainQuery } from '@domain/api/explanation';
import type { PageView } from '@domain/api/page';
import { suggestBios } from '@domain/assistant/bio-suggestions';
import { answerVoice, replyTo, type ChatMessage, type Offer } from '@domain/assistant/chat';
import { findInsights } from '@domain/assistant/insights';
import { suggestLinks } from '@domain/assistant/link-suggestions';
import { suggestSeo } from '@domain/assistant/seo-suggestion';
import { msg } from '@domain/messages/assistant.generated';
import { Refusal } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { useAppDispatch } from '@frontend/lib/session';
import type { AssistantRequest } from './assistant-engine';
import { useAssistant } from './assistant-provider';
import { messageAdded, resultsArrived, useAssistantState, type Results } from './assistant-state';

const newMessage = (role: ChatMessage['role'], content: ChatMessage['content']): ChatMessage => ({
  id: nanoid(),
  role,
  content,
  timestamp: new Date().toISOString(),
});

/** What the assistant can be asked about a page. */
export function useRequests(page: PageView) {
  const { ask, settings } = useAssistant();
  const dispatch = useAppDispatch();
  const { conversations } = useAssistantState();
  const readReport = (query: ReportQuery) =>
    dispatch(endpoints.endpoints.analyticsReport.initiate(query, { subscribe: false, forceRefetch: true })).unwrap();
  const explain = (query: ExplainQuery) =>
    dispatch(endpoints.endpoints.explainChange.initiate(query, { subscribe: false, forceRefetch: true })).unwrap();
  const lastMonth = () => readReport({ range: 'month' });

  async function keep<Kind extends keyof Results>(
    operation: Kind,
    request: Omit<AssistantRequest<Results[Kind]>, 'operation'>,
  ) {
    const answer = await ask({ operation, ...request });
    if (answer) dispatch(resultsArrived({ [operation]: answer }));
    return answer !== undefined;
  }

  async function suggest({ capability, tone }: Offer): Promise<void> {
    const work = {
      link_suggestions: async () => suggestLinks(page, (await lastMonth()).referrers, Date.now()),
      bio_generation: () => suggestBios(page, Date.now(), tone && [tone]),
      analytics_insights: async () => findInsights(await lastMonth(), page, Date.now()),
      seo_optimization: () => suggestSeo(page, Date.now()),
    }[capability];
    await keep(capability, { work, cacheKey: `${page.id} ${tone ?? ''}` });
  }

  /** Resolves to false if the request failed. */
  async function send(conversationId: string, text: string): Promise<boolean> {
    const question = newMessage('user', text);
    const work = () => {
      if (conversations.some(({ id }) => id === conversationId))
        return replyTo(text, { page, now: Date.now(), capabilities: settings.capabilities, readReport, explain });
      throw new Refusal('missing', 'conversation_not_found', msg.conversationNotFound());
    };
    const reply = await ask({ operation: 'chat', work });
    if (!reply) return false;
    const { content, offers, readings } = reply;
    const metadata = { type: 'suggestion' as const, actionable: offers.length > 0, offers, readings };
    dispatch(messageAdded({ conversationId, message: question }));
    dispatch(messageAdded({ conversationId, message: { ...newMessage('assistant', content), metadata } }));
    return true;
  }

  return { suggest, send, command: (heard: string) => keep('voice_control', { work: () => answerVoice(heard) }) };
}

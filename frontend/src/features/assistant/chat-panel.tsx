import { nanoid } from '@reduxjs/toolkit';
import { Button, Input, Select } from 'antd';
import { useCallback, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { startConversation, type ChatMessage, type Reading } from '@domain/assistant/chat';
import { SUGGESTED_QUESTIONS } from '@domain/assistant/suggested-questions';
import { capitalized, shorten } from '@domain/text';
import { LANGUAGE, say, t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { Panel } from '@frontend/lib/ui/layout';
import { readUnsaved, useUnsavedText } from '@frontend/lib/unsaved/store';
import { searchOf } from '../analytics/use-report-query';
import type { PageProps } from '../page/with-page';
import { useAssistant } from './assistant-provider';
import { conversationOpened, conversationStarted, useAssistantState } from './assistant-state';
import styles from './assistant.module.css';
import { OfferButton } from './offer-button';
import { useRequests } from './use-requests';

const TYPED = 'assistant/message';
const WRAPPING = { height: 'auto', whiteSpace: 'normal', textAlign: 'start' } as const;

/** The tab of Analytics that has a table, unless that is the first. */
const TABS: Partial<Record<NonNullable<Reading['table']>, string>> = {
  source: 'traffic-sources',
  referrer: 'traffic-sources',
  campaign: 'traffic-sources',
  device: 'devices',
  browser: 'devices',
  system: 'devices',
  country: 'geographic',
};

function reportAddress({ query, table }: Reading): string {
  const choices = { ...query, tab: table && TABS[table] };
  return `${SCREENS.analytics}?${searchOf(choices).toString()}`;
}

export function ChatPanel({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const { pending } = useAssistant();
  const { send } = useRequests(page);
  const { conversations, activeId } = useAssistantState();
  const conversation = conversations.find(({ id }) => id === activeId);
  const [text, setText] = useUnsavedText(TYPED);
  const [asked, setAsked] = useState<string>();
  const log = useRef<HTMLDivElement>(null);

  const start = useCallback(
    () => void dispatch(conversationStarted(startConversation(page, nanoid(), new Date().toISOString()))),
    [dispatch, page],
  );
  useEffect(() => {
    if (!conversation) start();
  }, [conversation, start]);
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [conversation, asked]);

  async function ask(question: string): Promise<void> {
    if (!conversation) return;
    setAsked(question);
    // A refused message goes back into the field.
    if (!(await send(conversation.id, question)) && !readUnsaved(TYPED)) setText(question);
    setAsked(undefined);
  }

  async function submit(): Promise<void> {
    const question = text.trim();
    if (!question || pending || !conversation) return;
    setText('');
    await ask(question);
  }

  const earlier = conversations.map(({ id, messages }) => ({
    value: id,
    label: shorten(say(messages[1]?.content ?? t('New chat')), 24),
  }));
  const actions = (
    <>
      {conversations.length > 1 && (
        <Select
          aria-label={t('Conversation')}
          options={earlier}
          value={activeId}
          popupMatchSelectWidth={false}
          onChange={(id) => dispatch(conversationOpened(id))}
        />
      )}
      <Button disabled={conversation?.messages.length === 1 || asked !== undefined} onClick={start}>
        {t('New Chat')}
      </Button>
    </>
  );

  return (
    <Panel title={t('Chat')} actions={actions}>
      <div ref={log} className={styles.log} role="log" aria-label={t('Messages')} tabIndex={0}>
        {conversation?.messages.map((message) => (
          <Bubble key={message.id} message={message} page={page} />
        ))}
        {asked && (
          <>
            <div data-role="user" dir="auto">
              {asked}
            </div>
            <div data-role="assistant" className="muted">
              {t('Thinking…')}
            </div>
          </>
        )}
      </div>
      <div className={styles.composer}>
        <Input.TextArea
          aria-label={t('Message')}
          placeholder={t('Ask about links, bio or stats')}
          autoSize={{ maxRows: 4 }}
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void submit();
          }}
        />
        <Button type="primary" disabled={!text.trim() || pending !== undefined} onClick={() => void submit()}>
          {t('Send')}
        </Button>
      </div>
      <div className="row" role="group" aria-label={t('Suggested questions')}>
        {SUGGESTED_QUESTIONS.map((question) => (
          <Button
            key={question.id}
            size="small"
            style={WRAPPING}
            disabled={pending !== undefined}
            onClick={() => void ask(say(question))}
          >
            {say(question)}
          </Button>
        ))}
      </div>
      {LANGUAGE !== 'en' && (
        <small className="muted">
          {t('Typed questions are understood in English only. The suggested ones work as they are.')}
        </small>
      )}
    </Panel>
  );
}

function Bubble({ message, page }: PageProps & { message: ChatMessage }) {
  const { settings } = useAssistant();
  const offers = message.metadata?.offers.filter(({ capability }) => settings.capabilities[capability]) ?? [];
  return (
    <div data-role={message.role}>
      <p dir="auto">{say(message.content)}</p>
      {message.metadata?.readings?.map((reading) => (
        <p key={reportAddress(reading)} className={styles.reading}>
          {t('Read as: {reading}', { reading: capitalized(say(reading.words)) })}{' '}
          <Link to={reportAddress(reading)}>{t('Open this report')}</Link>
        </p>
      ))}
      {offers.length > 0 && (
        <div className="row">
          {offers.map((offer) => (
            <OfferButton key={offer.tone ?? offer.capability} page={page} offer={offer} size="small" />
          ))}
        </div>
      )}
    </div>
  );
}

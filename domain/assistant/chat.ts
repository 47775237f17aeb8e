import type { ReportQuery, TrafficReport } from '../api/analytics';
import type { ExplainQuery, Explanation } from '../api/explanation';
import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import { msg as explainMsg } from '../messages/explain.generated';
import { intl } from '../messages/formats';
import type { Message } from '../messages/message';
import { dayAt } from '../page/schedule';
import { searchListing } from '../page/search-listing';
import { linkCounts, pageTargets } from '../page/targets';
import { suggestBios, TONES, type Tone } from './bio-suggestions';
import { switchedOff } from './capabilities';
import { answerFrom, linkCountOf, queryFor, readingOf, readingOfWhy } from './figures-in-words';
import { namesOf } from './names';
import { USUAL_PERIOD } from './periods';
import { joined, type Phrase } from './phrases';
import { type Declined, type Question, readQuestion } from './question';
import type { Scope } from './scope';
import type { AssistantSettings, CapabilityId } from './settings';
import { EXAMPLE_QUESTIONS, inEnglish } from './suggested-questions';
import type { Dimension } from './vocabulary';
import { asksWhy, readWhy } from './why';

/** A request that a reply offers to make. */
export interface Offer {
  capability: Exclude<CapabilityId, 'voice_control'>;
  tone?: Tone;
}

/** How a question was read, and the report that its figures are from. */
export interface Reading {
  words: Phrase;
  query: ReportQuery;
  /** Which of its tables, if the answer ranks or counts rows. */
  table?: Dimension;
}

export interface ChatMessage {
  id: string;
  role: 'user' | 'assistant';
  content: Phrase;
  timestamp: string;
  metadata?: { type: 'suggestion'; actionable: boolean; offers: Offer[]; readings?: Reading[] };
}

export interface Conversation {
  id: string;
  assistantId: 'link_assistant';
  messages: ChatMessage[];
  context: { username: string; displayName: string; bio: string; linkCount: number };
  createdAt: string;
  lastActivity: string;
}

export interface Reply {
  content: Phrase;
  offers: Offer[];
  readings?: Reading[];
}

export interface VoiceResult {
  recognized: string;
  intent: 'unknown';
  action: 'clarification_needed';
  response: Message;
}

/** The patterns that read a question are slow on a pasted essay. */
const LONGEST_QUESTION = 500;

/** What the assistant is asked to do, as against questions about figures. The first that matches counts. */
const TASKS = [
  ['seo', /\bseo\b|search (result|listing)|(show|showing) up (in|on) (search|google)/],
  ['bio', /\b(write|rewrite|suggest|improve|draft|make)\b.*(?<!link in( my)?) (bios?|biography)\b(?! (link|page))/],
  [
    'links',
    /\b(suggest\w*|recommend\w*|should i add|missing)\b.*\blinks?\b|\blinks?\b.*\b(suggest\w*|recommend|should i add|missing)\b/,
  ],
] as const;

/** For a message that is neither a task nor a question about figures. */
const KEYWORDS = [
  ['links', /link|suggest/],
  ['bio', /\b(bios?|biography|about me)\b/],
] as const;

const EVERYTHING: Offer[] = [
  { capability: 'link_suggestions' },
  { capability: 'bio_generation' },
  { capability: 'analytics_insights' },
  { capability: 'seo_optimization' },
];

export function startConversation(page: PageView, id: string, time: string): Conversation {
  const { username, displayName, bio } = page;
  const content = displayName ? msg.greeting({ name: displayName }) : msg.greetingWithoutName();
  return {
    id,
    assistantId: 'link_assistant',
    messages: [{ id: `${id}-greeting`, role: 'assistant', content, timestamp: time }],
    context: { username, displayName, bio, linkCount: linkCounts(pageTargets(page, Date.parse(time))).active },
    createdAt: time,
    lastActivity: time,
  };
}

/** What a reply may draw on. */
interface Sources {
  page: PageView;
  now: number;
  capabilities: AssistantSettings['capabilities'];
  readReport: (query: ReportQuery) => Promise<TrafficReport>;
  explain: (query: ExplainQuery) => Promise<Explanation>;
}

export async function replyTo(message: string, sources: Sources): Promise<Reply> {
  const reply =
    message.length > LONGEST_QUESTION
      ? { content: msg.tooLong({ max: LONGEST_QUESTION }), offers: [] }
      : await answer(inEnglish(message).toLowerCase(), sources);
  return { ...reply, content: msg.reply({ answer: reply.content }) };
}

async function answer(text: string, sources: Sources): Promise<Reply> {
  const { page, now, capabilities, readReport } = sources;
  const why = capabilities.analytics_insights && (await answerWhy(text, sources));
  if (why) return why;
  const read = (past?: TrafficReport) => readQuestion(text, namesOf(page, now, past), dayAt(now, page.timeZone));
  const first = read();
  if ('reason' in first) {
    const topicIn = (table: typeof TASKS | typeof KEYWORDS) => table.find(([, pattern]) => pattern.test(text))?.[0];
    const task = /\bhow (many|much)\b/.test(text) ? undefined : topicIn(TASKS);
    if (task ?? !first.isAboutFigures) return offerHelp(task ?? topicIn(KEYWORDS), text, sources);
  } else if (first.subject.kind === 'linkCount') return { content: linkCountOf(page, now), offers: [] };

  if (!capabilities.analytics_insights) return notOffered('analytics_insights');
  // Sources, campaigns and former titles take the report of all time, which a question without names can do without.
  const isSettled = 'scopes' in first && hasNoNames(first);
  return giveFigures(isSettled ? first : read(await readReport({ range: 'all' })), sources);
}

const hasNoNames = ({ scopes }: Question) => scopes.every(({ names }) => names.length === 0);

/** Undefined unless all of the question can be read, and it is about one report. */
async function answerWhy(text: string, { page, now, readReport, explain }: Sources): Promise<Reply | undefined> {
  if (!asksWhy(text)) return undefined;
  const read = (past?: TrafficReport) => {
    const names = namesOf(page, now, past);
    const why = readWhy(text, names);
    const question = why && readQuestion(why.question, names, dayAt(now, page.timeZone));
    return question && 'scopes' in question ? { ...question, of: why.of } : undefined;
  };
  const first = read();
  const question = first && hasNoNames(first) ? first : read(await readReport({ range: 'all' }));
  if (!question) return undefined;
  const {
    of,
    subject,
    scopes: [scope, ...others],
  } = question;
  if (subject.kind !== 'figures' || subject.measures.join() !== 'clicks' || !scope || others.length > 0)
    return undefined;

  const query = queryFor(subject, scope);
  const { sentences, coinciding, period } = await explainAsMeant({ ...query, of }, scope, text, explain);
  const meanwhile =
    coinciding.length > 0 ? [explainMsg.coinciding(), ...coinciding.map(({ text }) => `• ${text}`)] : [];
  return {
    content: joined(msg.lines, [sentences.map(({ text }) => text).join(' '), ...meanwhile]),
    offers: [],
    readings: [{ words: readingOfWhy(period, scope), query: (sentences[1] ?? sentences[0])?.query ?? query }],
  };
}

/** As on the screen, the last 7 days speak if they stand out: first if no period is named, and second for "last week". */
async function explainAsMeant(query: ExplainQuery, { period }: Scope, text: string, explain: Sources['explain']) {
  const asked = await explain(query);
  if (period !== USUAL_PERIOD && !(asked.isOrdinary && /\blast week\b/.test(text))) return asked;
  const { from, to, month, ...others } = query;
  const week = await explain({ ...others, range: 'week' });
  return week.isOrdinary ? asked : week;
}

async function giveFigures(question: Question | Declined, { page, now, readReport }: Sources): Promise<Reply> {
  if ('reason' in question) {
    const offers: Offer[] = [{ capability: 'analytics_insights' }];
    return { content: notUnderstood(msg.noFigure({ reason: question.reason, ...EXAMPLE_QUESTIONS })), offers };
  }
  const { subject, scopes } = question;
  if (subject.kind === 'linkCount') return { content: linkCountOf(page, now), offers: [] };
  const parts = await Promise.all(
    scopes.map(async (scope) => {
      const query = queryFor(subject, scope);
      const facts = { report: await readReport(query), scope, page, now };
      const table = 'of' in subject ? [subject.of].flat()[0] : undefined;
      return { lines: answerFrom(subject, facts), reading: { words: readingOf(subject, facts), query, table } };
    }),
  );
  const isSummary = subject.kind === 'figures' && subject.measures.length === 0;
  return {
    content: joined(msg.lines, [...parts.flatMap(({ lines }) => lines), isSummary && msg.offerInsights()]),
    offers: isSummary ? [{ capability: 'analytics_insights' }] : [],
    readings: parts.map(({ reading }) => reading),
  };
}

const notUnderstood = (answer: Message) => msg.notUnderstood({ answer, language: intl.readersLanguage });

const notOffered = (capability: Offer['capability']): Reply => ({
  content: msg.sentence({ reason: switchedOff(capability).reason }),
  offers: [],
});

function offerHelp(
  topic: 'links' | 'bio' | 'seo' | undefined,
  text: string,
  { page, now, capabilities }: Sources,
): Reply {
  const offer = (capability: Offer['capability'], content: Phrase, offers: Offer[] = [{ capability }]) =>
    capabilities[capability] ? { content, offers } : notOffered(capability);

  switch (topic) {
    case undefined:
      return { content: notUnderstood(msg.offerEverything()), offers: EVERYTHING };
    case 'links':
      return offer('link_suggestions', msg.offerLinks());
    case 'bio': {
      const offers = TONES.map((tone): Offer => ({ capability: 'bio_generation', tone }));
      return offer('bio_generation', aboutBio(text, page, now), offers);
    }
    case 'seo': {
      const { title, description } = searchListing(page);
      return offer('seo_optimization', msg.searchListing({ title, description }));
    }
  }
}

function aboutBio(text: string, page: PageView, now: number): Phrase {
  const tone = TONES.find((each) => text.includes(each)) ?? 'professional';
  const drafts = suggestBios(page, now, [tone]).map(({ bio }) => msg.bioDraft({ tone, bio }));
  return joined(msg.lines, [page.bio ? msg.bioNow({ bio: page.bio }) : msg.noBio(), ...drafts, msg.whichTone()]);
}

export const answerVoice = (heard: string): VoiceResult => ({
  recognized: heard,
  intent: 'unknown',
  action: 'clarification_needed',
  response: msg.voiceUnclear({ heard }),
});

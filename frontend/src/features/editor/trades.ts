import type { KindName } from '@domain/blocks/block';
import type { ThemeId } from '@domain/theme/themes';
import { t } from '@frontend/lib/language';

/** An empty block. It goes once the page has a block of its kind, so a trade asks for each kind at most once. */
export interface Prompt {
  kind: KindName;
  ask: string;
}

export interface Trade {
  id: string;
  emoji: string;
  name: string;
  themeId: ThemeId;
  prompts: Prompt[];
}

const promptsFor = (asks: Partial<Record<KindName, string>>) =>
  Object.entries(asks).map(([kind, ask]) => ({ kind: kind as KindName, ask }));

const signup = t('Add a mailing list');
/** Many countries require one of a business. */
const footer = t('Add your legal notice');

export const TRADES: Trade[] = [
  {
    id: 'musician',
    emoji: '🎸',
    name: t('Musician'),
    themeId: 'dark',
    prompts: promptsFor({
      release: t('Add your latest release'),
      dates: t('Add your next shows'),
      link: t('Add a video'),
      signup,
    }),
  },
  {
    id: 'coach',
    emoji: '🧭',
    name: t('Coach'),
    themeId: 'ocean',
    prompts: promptsFor({
      text: t('Say whom you help, and how'),
      link: t('Add a link to book a session'),
      signup,
      footer,
    }),
  },
  {
    id: 'shop',
    emoji: '🛍️',
    name: t('Shop'),
    themeId: 'rose',
    prompts: promptsFor({
      link: t('Add a link to your shop'),
      group: t('Add a group for your products'),
      signup,
      footer,
    }),
  },
  {
    id: 'writer',
    emoji: '✍️',
    name: t('Writer'),
    themeId: 'minimal',
    prompts: promptsFor({ link: t('Add your latest book or article'), text: t('Say what you write about'), signup }),
  },
  {
    id: 'restaurant',
    emoji: '🍽️',
    name: t('Restaurant'),
    themeId: 'vintage',
    prompts: promptsFor({
      file: t('Add your menu'),
      link: t('Add a link to book a table'),
      text: t('Add your opening hours'),
      contact: t('Add your address and phone number'),
      footer,
    }),
  },
  {
    id: 'community',
    emoji: '🤝',
    name: t('Community'),
    themeId: 'forest',
    prompts: promptsFor({
      text: t('Say who you are'),
      dates: t('Add your next meetings'),
      link: t('Add a link to join'),
      signup,
    }),
  },
];

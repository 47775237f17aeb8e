import type { KindName } from '@domain/blocks/block';
import type { ThemeId } from '@domain/theme/themes';
import { t } from '@frontend/lib/language';

/** An empty block. */
export interface Prompt {
  id: string;
  kind: KindName;
  ask: string;
  /** What its form starts with. */
  preset?: Record<string, unknown>;
}

export interface Trade {
  id: string;
  emoji: string;
  name: string;
  themeId: ThemeId;
  prompts: Prompt[];
}

const link = (id: string, ask: string, title?: string): Prompt => ({
  id,
  kind: 'link',
  ask,
  preset: title ? { title } : undefined,
});
const block = (kind: KindName, ask: string, preset?: Prompt['preset']): Prompt => ({ id: kind, kind, ask, preset });

const signup = block('signup', t('Add a mailing list'));
/** Many countries require one of a business. */
const footer = block('footer', t('Add your legal notice'));

export const TRADES: Trade[] = [
  {
    id: 'musician',
    emoji: '🎸',
    name: t('Musician'),
    themeId: 'dark',
    prompts: [
      block('release', t('Add your latest release')),
      block('dates', t('Add your next shows')),
      link('video', t('Add a video'), t('Watch the video')),
      signup,
    ],
  },
  {
    id: 'coach',
    emoji: '🧭',
    name: t('Coach'),
    themeId: 'ocean',
    prompts: [
      block('text', t('Say whom you help, and how')),
      link('book', t('Add a link to book a session'), t('Book a session')),
      signup,
      footer,
    ],
  },
  {
    id: 'shop',
    emoji: '🛍️',
    name: t('Shop'),
    themeId: 'rose',
    prompts: [
      link('shop', t('Add a link to your shop'), t('Visit the shop')),
      block('group', t('Add a group for your products')),
      signup,
      footer,
    ],
  },
  {
    id: 'writer',
    emoji: '✍️',
    name: t('Writer'),
    themeId: 'minimal',
    prompts: [
      link('latest', t('Add your latest book or article')),
      block('text', t('Say what you write about')),
      signup,
    ],
  },
  {
    id: 'restaurant',
    emoji: '🍽️',
    name: t('Restaurant'),
    themeId: 'vintage',
    prompts: [
      block('file', t('Add your menu'), { title: t('restaurant|Menu') }),
      link('book', t('Add a link to book a table'), t('Book a table')),
      block('text', t('Add your opening hours and address'), {
        text: `# ${t('Opening hours')}\n\n\n# ${t('Where to find us')}\n`,
      }),
      link('call', t('Add your phone number'), t('Call us')),
      footer,
    ],
  },
  {
    id: 'community',
    emoji: '🤝',
    name: t('Community'),
    themeId: 'forest',
    prompts: [
      block('text', t('Say who you are')),
      block('dates', t('Add your next meetings')),
      link('join', t('Add a link to join'), t('Join us')),
      signup,
    ],
  },
];

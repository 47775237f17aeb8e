import type { Block } from '../blocks/block';
import { shownBlocks } from '../blocks/visible';
import type { Page } from './page';
import { liveSocialLinks } from './public-view';
import type { SocialLink } from './social-link';

export interface SetupState extends Pick<Page, 'theme' | 'hasChosenTheme' | 'isPublished' | 'timeZone'> {
  blocks: Block[];
  socialLinks: SocialLink[];
}

const POINTS = { link: 40, theme: 30, socialLink: 15, live: 15 };
const POINTS_TO_PUBLISH = 25;

export type SetupStep = keyof typeof POINTS;

export function setupSteps({ theme, ...page }: SetupState, now: number): Record<SetupStep, boolean> {
  return {
    link: shownBlocks(page, now).some(({ kind }) => kind !== 'heading' && kind !== 'footer'),
    theme: page.hasChosenTheme || theme.id !== 'default' || Object.keys(theme.customSettings).length > 0,
    socialLink: liveSocialLinks(page.socialLinks).length > 0,
    live: page.isPublished,
  };
}

export function completion(page: SetupState, now: number): number {
  const done = setupSteps(page, now);
  return Object.entries(POINTS).reduce((sum, [step, points]) => sum + (done[step as SetupStep] ? points : 0), 0);
}

/** Whether visitors would find nothing to open. */
export function isEmpty(page: SetupState, now: number): boolean {
  const { link, socialLink } = setupSteps(page, now);
  return !link && !socialLink;
}

/** Why a draft cannot be published, if it cannot. */
export function obstacleToPublishing(page: SetupState, now: number): string | undefined {
  if (page.isPublished || (!isEmpty(page, now) && completion(page, now) >= POINTS_TO_PUBLISH)) return undefined;
  const isWaiting = page.blocks.some(({ isActive, scheduling }) => isActive && scheduling);
  return `Add at least one link to publish your page${isWaiting ? '. A scheduled one counts only while it shows' : ''}`;
}

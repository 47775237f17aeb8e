import type { Block } from '../blocks/block';
import { shownBlocks } from '../blocks/visible';
import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { liveSocialLinks } from './public-view';
import type { SocialLink } from './social-link';
import type { Page } from './state';
import { linkCounts, pageTargets } from './targets';

interface SetupState extends Pick<Page, 'theme' | 'hasChosenTheme' | 'isPublished' | 'timeZone'> {
  blocks: Block[];
  socialLinks: SocialLink[];
}

const POINTS = { link: 40, theme: 30, socialLink: 15, live: 15 };
const POINTS_TO_PUBLISH = 25;

export type SetupStep = keyof typeof POINTS;

export function setupSteps({ theme, ...page }: SetupState, now: number): Record<SetupStep, boolean> {
  return {
    link: linkCounts(pageTargets(page, now)).active > 0,
    theme: page.hasChosenTheme || theme.id !== 'default' || Object.keys(theme.customSettings).length > 0,
    socialLink: liveSocialLinks(page.socialLinks).length > 0,
    live: page.isPublished,
  };
}

export function completion(page: SetupState, now: number): number {
  const done = setupSteps(page, now);
  return Object.entries(POINTS).reduce((sum, [step, points]) => sum + (done[step as SetupStep] ? points : 0), 0);
}

/** A text is enough for a page, even without a link in it. */
const showsContent = (page: SetupState, now: number) =>
  shownBlocks(page, now).some(({ kind }) => kind !== 'heading' && kind !== 'footer');

/** Whether visitors would find nothing to open or to read. */
export const isEmpty = (page: SetupState, now: number) =>
  !showsContent(page, now) && liveSocialLinks(page.socialLinks).length === 0;

/** Why a draft cannot be published, if it cannot. */
export function obstacleToPublishing(page: SetupState, now: number): Message | undefined {
  if (page.isPublished || showsContent(page, now)) return undefined;
  if (!isEmpty(page, now) && completion(page, now) >= POINTS_TO_PUBLISH) return undefined;
  const hasScheduled = page.blocks.some(({ isActive, scheduling }) => isActive && scheduling);
  return msg.linkRequired({ hasScheduled });
}

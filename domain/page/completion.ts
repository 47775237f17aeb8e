import { isHeading, type Link } from './link';

interface Switchable {
  isActive: boolean;
}

export interface SetupState {
  links: (Switchable & Pick<Link, 'type'>)[];
  socialLinks: Switchable[];
  theme: { id: string };
  isPublished: boolean;
}

const POINTS = { link: 40, theme: 30, socialLink: 15, live: 15 };
const POINTS_TO_PUBLISH = 25;

export type SetupStep = keyof typeof POINTS;

export const NOT_READY_TO_PUBLISH = 'Add at least one link to publish your page';

export function setupSteps(page: SetupState): Record<SetupStep, boolean> {
  return {
    link: page.links.some((link) => link.isActive && !isHeading(link)),
    theme: page.theme.id !== 'default',
    socialLink: page.socialLinks.some((link) => link.isActive),
    live: page.isPublished,
  };
}

export function completion(page: SetupState): number {
  const done = setupSteps(page);
  return Object.entries(POINTS).reduce((sum, [step, points]) => sum + (done[step as SetupStep] ? points : 0), 0);
}

export const canPublish = (page: SetupState) => completion(page) >= POINTS_TO_PUBLISH;

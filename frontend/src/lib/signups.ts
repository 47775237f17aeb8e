import { tryStorage } from './storage';

const KEY = 'linkfold.invitation';

/** The operator's invitation, from the link that opened the app. It is kept for the tab, as a single sign-on leaves the app and returns. */
function readInvitation(): string | undefined {
  const given = /^#invitation=([\w-]+)/.exec(location.hash)?.[1];
  if (given) tryStorage(() => sessionStorage.setItem(KEY, given));
  return given ?? tryStorage(() => sessionStorage.getItem(KEY)) ?? undefined;
}

/** The server marks the document, so that no sign-up button shows even for a moment. */
const { signups = 'open' } = document.documentElement.dataset;

export const IS_BY_INVITATION = signups === 'invitation';

export const INVITATION = IS_BY_INVITATION ? readInvitation() : undefined;

export const SIGNUPS_OPEN = signups === 'open' || INVITATION !== undefined;

import { SCREENS } from '@domain/api/screens';
import { ADDRESSED_PAGE_ID, IS_ON_DRAFT, loadUrl, urlOf } from '@frontend/lib/page-address';
import { toast, type Toast } from '@frontend/lib/toast/toast';

/** The screens that can work on a draft. Going to any other leaves it. */
export const DRAFT_SCREENS: string[] = [
  SCREENS.builder,
  SCREENS.links,
  SCREENS.customize,
  SCREENS.profile,
  SCREENS.preview,
];

export const liveUrl = (path: string = SCREENS.builder) => urlOf(path, ADDRESSED_PAGE_ID);

export const draftUrl = (path: string = SCREENS.builder) => urlOf(`/draft${path}`, ADDRESSED_PAGE_ID);

/** In the draft's own screens, which have nothing left to show, it goes back to the live page. */
export function announceEnd(words: Toast): void {
  if (IS_ON_DRAFT) loadUrl(liveUrl(), words);
  else toast(words);
}

export const openDraft = () => location.assign(draftUrl());

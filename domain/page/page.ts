import { PAST_TESTS_KEPT, stillHolds, withNewGoals } from '../ab-tests/ab-test';
import { promotionsAfter } from '../agency/promote';
import { withPromotions } from '../agency/promoted-blocks';
import type { Block } from '../blocks/block';
import { membersOf } from '../blocks/nesting';
import { noticeOfSwitch } from '../history/describe-switch';
import type { RecordedEvent } from '../log/event-log';
import { NO_PAYMENTS } from '../payments/payments';
import { customize } from '../theme/theme-choice';
import type { Variant } from '../traffic/events';
import { contentOf, editionOf, hasOtherContent } from './content';
import type { PageEvent } from './events';
import { afterRename } from './former-usernames';
import {
  addAll,
  hasNewOrder,
  type Identified,
  insert,
  type LinkList,
  remove,
  reorder,
  reusing,
  update,
} from './link-list';
import { BLANK_FIELDS } from './page-fields';
import { type Patch, patched } from './patch';
import { afterReverting, leavingPublished, withTrashReverted } from './reverts';
import type { SocialLink } from './social-link';
import type { ImportedContent, Page, PageContent } from './state';
import { readPageEvent } from './stored-events';
import { dailySpansAfter } from './visitor-id';

// Capped, like the trash and former usernames, so that the cost of a command does not grow with history.
const RETIRED_IDS_KEPT = 1000;

export const noPage: Page = {
  ...BLANK_FIELDS,
  version: 0,
  ownerId: null,
  username: '',
  timeZone: 'UTC',
  analyticsEnabled: true,
  visitorId: 'stored',
  dailySpans: [],
  autoSort: 'off',
  isInDirectory: false,
  pictureId: null,
  isVerified: false,
  isSample: false,
  isBlocked: false,
  blockReason: '',
  isTrusted: false,
  payments: NO_PAYMENTS,
  isPublished: false,
  hasBeenPublished: false,
  theme: { id: 'default', customSettings: {} },
  hasChosenTheme: false,
  blocks: { items: [], trash: [] },
  socialLinks: { items: [], trash: [] },
  shortLinks: [],
  retiredIds: [],
  reorderedAt: null,
  formerUsernames: [],
  draft: null,
  wasDraftPublished: false,
  reverts: [],
  promotions: [],
  switchNotice: null,
  test: null,
  pastTests: [],
  usedKinds: [],
  createdAt: '',
  updatedAt: '',
};

export function evolve(page: Page, event: PageEvent, time: string): Page {
  const next = { ...page, ...effectOf(event, page, time), version: page.version + 1, updatedAt: time };
  const notice = noticeOfSwitch(event);
  if (notice) next.switchNotice = { version: next.version, text: notice };
  if (next.draft && hasOtherContent(page, next))
    next.draft = { ...next.draft, liveChanges: next.draft.liveChanges + 1 };
  if (next.blocks === page.blocks) return next;
  const newKinds = next.blocks.items.filter(({ kind }) => !page.usedKinds.includes(kind)).map(({ kind }) => kind);
  if (newKinds.length > 0) next.usedKinds = [...new Set([...page.usedKinds, ...newKinds])];
  next.test &&= withNewGoals(next.test, next.blocks.items);
  return next.test && !stillHolds(next.test, next.blocks.items) ? { ...next, ...testEnded(page, null, time) } : next;
}

export const evolveAll = (page: Page, events: PageEvent[], time: string) =>
  events.reduce((state, event) => evolve(state, event, time), page);

export const evolveStored = (page: Page, stored: RecordedEvent) => evolve(page, readPageEvent(stored), stored.time);

/** The page with its draft in place of its content, for the rules that edit and show a page. */
export const asDraft = (page: Page): Page => ({
  ...page,
  ...page.draft?.edition,
  draft: null,
  reverts: [],
  test: null,
});

function effectOf(event: PageEvent, page: Page, time: string): Partial<Page> {
  const { blocks, socialLinks, draft, reverts } = page;
  switch (event.type) {
    case 'PageCreated': {
      const { type, ...fields } = event;
      return { ...fields, dailySpans: dailySpansAfter(page, fields.visitorId, time), createdAt: time };
    }
    case 'ProfileUpdated':
      return {
        ...event.changes,
        formerUsernames: afterRename(page, event.changes.username, time),
        dailySpans: dailySpansAfter(page, event.changes.visitorId, time),
      };
    case 'PictureChanged':
      return { pictureId: event.pictureId };
    case 'VerificationChanged':
      return { isVerified: event.isVerified };
    case 'PaymentsChanged':
      return { payments: { ...page.payments, ...event.changes } };
    case 'TrustChanged':
      return { isTrusted: event.isTrusted };
    case 'PageBlocked':
      return { isBlocked: true, blockReason: event.reason ?? '' };
    case 'PageUnblocked':
      return { isBlocked: false, blockReason: '' };
    case 'PagePublished':
      return { isPublished: true, hasBeenPublished: true };
    case 'PageUnpublished':
      // Whoever puts it up again does so for their own reasons.
      return { isPublished: false, reverts: leavingPublished(reverts) };
    case 'BlockAdded':
      return { blocks: insert(blocks, event.block, event.index ?? Infinity, time) };
    case 'BlockUpdated':
      return { blocks: update<Block>(blocks, event.blockId, event.changes, time) };
    case 'BlockRemoved': {
      const block = blocks.items.find(({ id }) => id === event.blockId);
      const members = block ? membersOf(blocks.items, block) : [];
      return {
        blocks: remove(blocks, event.blockId, members),
        retiredIds: retire(page, event.blockId, ...members.map(({ id }) => id)),
      };
    }
    case 'BlockRestored':
      return { blocks: insert(blocks, event.block, event.index, time, event.members) };
    case 'BlocksReordered':
      return { blocks: reorder(blocks, event.blockIds), reorderedAt: time };
    case 'SocialLinkAdded':
      return { socialLinks: insert(socialLinks, event.link, Infinity, time) };
    case 'SocialLinkUpdated':
      return { socialLinks: update<SocialLink>(socialLinks, event.linkId, event.changes, time) };
    case 'SocialLinkRemoved':
      return { socialLinks: remove(socialLinks, event.linkId), retiredIds: retire(page, event.linkId) };
    case 'SocialLinkRestored':
      return { socialLinks: insert(socialLinks, event.link, event.index, time) };
    case 'SocialLinksReordered':
      return { socialLinks: reorder(socialLinks, event.linkIds) };
    case 'ShortLinksAdded':
      return { shortLinks: [...page.shortLinks, ...event.links] };
    case 'ShortLinkUpdated':
      return {
        shortLinks: page.shortLinks.map((link) => (link.id === event.linkId ? { ...link, ...event.changes } : link)),
      };
    case 'ShortLinkRemoved':
      return { shortLinks: page.shortLinks.filter(({ id }) => id !== event.linkId) };
    case 'ThemeApplied':
      return { theme: { id: event.themeId, customSettings: {} }, hasChosenTheme: true };
    case 'ThemeCustomized':
      return { theme: customize(page.theme, event.changes) };
    case 'ThemeRestored':
      return { theme: event.theme };
    case 'PageRestored':
      return restored(
        page,
        { ...BLANK_FIELDS, ...event.content, blocks: reusing(blocks.items, event.content.blocks) },
        time,
      );
    case 'ChangeUndone':
    case 'LookApplied':
      return withPatch(page, event.changes, time);
    case 'ContentImported':
      return withImported(page, event, time, event.index);
    case 'PageCopied':
      return { ...withImported(page, event, time), hasChosenTheme: event.hasChosenTheme };
    case 'PromotionChanged':
      return withPromotions(
        { ...page, ...withPatch(page, event.changes, time) },
        promotionsAfter(page, event.promotion),
      );
    case 'TestStarted':
      return { test: { ...event.test, id: page.version + 1, startedAt: time } };
    case 'TestEnded':
      return testEnded(page, event.kept, time);
    case 'DraftStarted': {
      const plan = { startedIn: page.version + 1, liveChanges: 0, publishAt: null, goBackAt: null };
      return { draft: { edition: editionOf(page), base: contentOf(page), ...plan }, switchNotice: null };
    }
    case 'DraftEdited':
      return { draft: draft && { ...draft, edition: editionOf(evolve(asDraft(page), event.event, time)) } };
    case 'DraftRebased': {
      const edition = editionOf({ ...asDraft(page), ...withPatch(asDraft(page), event.changes, time) });
      return { draft: draft && { ...draft, edition, base: contentOf(page) } };
    }
    case 'DraftScheduled':
      return { draft: draft && { ...draft, publishAt: event.publishAt, goBackAt: event.goBackAt }, switchNotice: null };
    case 'DraftDiscarded':
      return { draft: null, wasDraftPublished: false, switchNotice: null };
    case 'DraftPublished':
      return draftPublished(page, event, time);
    case 'WentBack':
      if (!event.changes) return { ...(reverts[0] && restored(page, reverts[0].before, time)), reverts: [] };
      return wentBack(page, event.changes, event.publishedIn, time);
    case 'WayBackCancelled':
      return { reverts: reverts.filter(({ publishedIn }) => publishedIn !== (event.publishedIn ?? publishedIn)) };
  }
}

function draftPublished(page: Page, event: { goBackAt: string | null; changes?: Patch }, time: string): Partial<Page> {
  const { goBackAt: at, changes } = event;
  const content = changes ? withPatch(page, changes, time) : restored(page, contentOf(asDraft(page)), time);
  const [before, after] = [contentOf(page), contentOf({ ...page, ...content })];
  const revert = { publishedIn: page.version + 1, publishedAt: time, before, after, unpublishes: !page.isPublished };
  // In release 0.2, publishing a draft cancelled any earlier one's going back.
  const earlier = changes ? page.reverts : [];
  return {
    ...content,
    hasChosenTheme: page.hasChosenTheme || asDraft(page).hasChosenTheme,
    draft: null,
    wasDraftPublished: true,
    switchNotice: null,
    reverts: at ? [...earlier, { ...revert, at }] : leavingPublished(earlier),
  };
}

function wentBack(page: Page, changes: Patch, publishedIn: number | undefined, time: string): Partial<Page> {
  const done = page.reverts.find((revert) => revert.publishedIn === publishedIn);
  const next = { ...page, ...withPatch(page, changes, time) };
  if (!done) return next;
  return {
    ...next,
    blocks: withTrashReverted<Block>(next.blocks, 'blocks', done),
    socialLinks: withTrashReverted(next.socialLinks, 'socialLinks', done),
    reverts: afterReverting(page.reverts, done),
  };
}

function testEnded({ test, pastTests, version }: Page, kept: Variant | null, endedAt: string): Partial<Page> {
  const ended = test ? [{ ...test, endedIn: version + 1, endedAt, kept }] : [];
  return { test: null, pastTests: [...ended, ...pastTests].slice(0, PAST_TESTS_KEPT) };
}

function withImported(
  page: Page,
  { profile, blocks, socialLinks }: ImportedContent,
  time: string,
  index?: number,
): Partial<Page> {
  return {
    ...profile,
    blocks: addAll(page.blocks, blocks, time, index),
    socialLinks: addAll(page.socialLinks, socialLinks, time),
  };
}

function restored(page: Page, { blocks, socialLinks, ...profile }: PageContent, time: string): Partial<Page> {
  const kept = new Set([...blocks, ...socialLinks].map(({ id }) => id));
  const gone = [...page.blocks.items, ...page.socialLinks.items].map(({ id }) => id).filter((id) => !kept.has(id));
  const stillDeleted = <Item extends Identified>({ trash }: LinkList<Item>) =>
    trash.filter(({ link }) => !kept.has(link.id));
  return {
    ...profile,
    blocks: { items: blocks, trash: stillDeleted(page.blocks) },
    socialLinks: { items: socialLinks, trash: stillDeleted(page.socialLinks) },
    retiredIds: retire(page, ...gone),
    reorderedAt: time,
  };
}

function withPatch(page: Page, patch: Patch, time: string): Partial<Page> {
  const content = patched(contentOf(page), patch, time);
  const isReordered = hasNewOrder(page.blocks.items, content.blocks);
  return { ...restored(page, content, time), reorderedAt: isReordered ? time : page.reorderedAt };
}

function retire(page: Page, ...ids: string[]): string[] {
  return [...page.retiredIds, ...ids].slice(-RETIRED_IDS_KEPT);
}

import { kindOf, nameOf, type BlockChanges } from '../blocks/block';
import type { LinkBlock } from '../blocks/kinds/link';
import { quoted } from '../merge/describe-conflict';
import { importedParts } from '../page/decide-import';
import type { PageEvent } from '../page/events';
import { asDraft } from '../page/page';
import { EACH_PAGE_FIELD, type PageField, type PageFields } from '../page/page-fields';
import { platformOf } from '../page/platforms';
import type { AutoSortMode, Profile } from '../page/profile';
import { clockTime } from '../page/schedule';
import type { Page } from '../page/state';
import { capitalized, inWords, shorten } from '../text';
import { THEMES } from '../theme/themes';
import { noticeOfSwitch } from './describe-switch';
import { nameOfField } from './field-names';
import { SETTING_NAMES } from './setting-names';

const SETTINGS_NAMED = 3;

/** One event in plain words. `page` is the state before it. */
export function describeChange(event: PageEvent, page: Page): string {
  return capitalized(phraseFor(event, page));
}

function phraseFor(event: PageEvent, page: Page): string {
  const title = (id: string) => {
    const block = page.blocks.items.find((each) => each.id === id);
    return quoted(block ? nameOf(block) : id);
  };
  const when = (time: string) => clockTime(Date.parse(time), page.timeZone).replace('T', ' ');
  const until = (time: string | null) => (time ? `, until ${when(time)}` : '');
  const icon = (id: string) => iconOf(page.socialLinks.items.find((link) => link.id === id)?.platform ?? '');
  const notice = noticeOfSwitch(event);

  switch (event.type) {
    case 'PageCreated':
      return `created the page as @${event.username}`;
    case 'ProfileUpdated':
      return inWords(profilePhrases(event.changes, page));
    case 'PictureChanged':
      return `${event.pictureId ? 'changed' : 'removed'} the profile picture`;
    case 'VerificationChanged':
      return `${event.isVerified ? 'added' : 'removed'} the verified badge`;
    case 'TrustChanged':
      return event.isTrusted ? 'Marked the page as trusted' : 'Took back the mark of trust';
    case 'PageBlocked':
      return 'blocked the page';
    case 'PageUnblocked':
      return 'unblocked the page';
    case 'PagePublished':
      return 'published the page';
    case 'PageUnpublished':
      return 'unpublished the page';
    case 'BlockAdded':
      return `added ${event.block.kind === 'link' ? '' : `the ${kindOf(event.block).noun} `}${quoted(nameOf(event.block))}`;
    case 'BlockUpdated':
      return inWords(blockPhrases(event.changes, title(event.blockId), title));
    case 'BlockRemoved':
      return `deleted ${title(event.blockId)}`;
    case 'BlockRestored':
      return `brought back ${quoted(nameOf(event.block))}`;
    case 'BlocksReordered':
      return (
        movePhrase(page.blocks.items, event.blockIds, title) ??
        `reordered the links, with ${title(event.blockIds[0] ?? '')} first`
      );
    case 'SocialLinkAdded':
      return `added ${iconOf(event.link.platform)}`;
    case 'SocialLinkUpdated': {
      const { isActive, url } = event.changes;
      return `${isActive === undefined || url ? 'changed' : isActive ? 'showed' : 'hid'} ${icon(event.linkId)}`;
    }
    case 'SocialLinkRemoved':
      return `deleted ${icon(event.linkId)}`;
    case 'SocialLinkRestored':
      return `brought back ${iconOf(event.link.platform)}`;
    case 'SocialLinksReordered':
      return movePhrase(page.socialLinks.items, event.linkIds, icon) ?? 'reordered the social icons';
    case 'ThemeApplied':
      return `applied the ${THEMES[event.themeId].name} theme`;
    case 'ThemeCustomized':
      return `changed ${settingsPhrase(Object.keys(event.changes))}`;
    case 'ThemeRestored':
      return `went back to an earlier design, based on ${THEMES[event.theme.id].name}`;
    case 'PageRestored':
      return event.isUndo ? `undid the change in version ${event.version + 1}` : `restored version ${event.version}`;
    case 'ChangeUndone':
      return `undid the change in version ${event.version}`;
    case 'PageCopied':
      return 'copied the content and look of another page';
    case 'ContentImported':
      return `imported ${inWords(importedParts(Object.keys(event.profile), event))}`;
    case 'TestStarted':
      return `started an A/B test of the ${event.test.aspect} of ${title(event.test.blockId)}`;
    case 'TestEnded':
      return `ended the A/B test of ${title(page.test?.blockId ?? '')}, and kept ${event.kept.toUpperCase()}`;
    case 'DraftStarted':
      return 'started a draft';
    case 'DraftEdited':
      return `in the draft, ${phraseFor(event.event, asDraft(page))}`;
    case 'DraftRebased':
      return 'chose between the changes of the draft and of the live page';
    case 'DraftScheduled':
      if (notice) return notice;
      return event.publishAt
        ? `set the draft to go live at ${when(event.publishAt)}${until(event.goBackAt)}`
        : "cancelled the draft's schedule";
    case 'DraftDiscarded':
      return 'discarded the draft';
    case 'DraftPublished':
      if (!event.changes) return `replaced the page with its draft${until(event.goBackAt)}`;
      return `published the draft${until(event.goBackAt)}${notice ? `. ${notice}` : ''}`;
    case 'WentBack':
      if (!event.changes) return 'went back to the page from before the draft';
      return `took back the draft's changes${notice ? `. ${notice}` : ''}`;
    case 'WayBackCancelled':
      return notice ?? 'cancelled going back';
  }
}

const iconOf = (platform: string) => `the ${platformOf(platform).label} icon`;

type Phrases<Fields> = { [Name in keyof Fields]-?: (value: Exclude<Fields[Name], undefined>) => string };

function phrasesOf<Fields extends object>(changes: Partial<Fields>, phrases: Phrases<Fields>): string[] {
  return Object.entries(changes).map(([name, value]) => phrases[name as keyof Fields](value as never));
}

const AUTO_SORT_PHRASES: Record<AutoSortMode, string> = {
  off: 'switched auto-sort off',
  manual: 'set auto-sort to propose only',
  daily: 'set auto-sort to run daily',
};

function profilePhrases(changes: Partial<Profile>, page: Page): string[] {
  const ofFields = EACH_PAGE_FIELD.map(([name, field]) => [name, (value: unknown) => fieldPhrase(field, value)]);
  return phrasesOf<Profile>(changes, {
    username: (username) => `changed the username from @${page.username} to @${username}`,
    ...(Object.fromEntries(ofFields) as Phrases<PageFields>),
    timeZone: (zone) => `changed the time zone to ${zone.replaceAll('_', ' ')}`,
    analyticsEnabled: (isOn) => `switched counting ${isOn ? 'on' : 'off'}`,
    autoSort: (mode) => AUTO_SORT_PHRASES[mode],
  });
}

function fieldPhrase(field: PageField<unknown>, value: unknown): string {
  if (field.describeChange) return field.describeChange(value);
  if (typeof value === 'boolean') return `switched the ${field.name} ${value ? 'on' : 'off'}`;
  if (!value) return `removed the ${field.name}`;
  return `changed the ${field.name}${field.isPicture ? '' : ` to ${quoted(value as string)}`}`;
}

function blockPhrases(changes: BlockChanges, title: string, titleOf: (id: string) => string): string[] {
  let mentions = 0;
  const block = () => (mentions++ === 0 ? title : 'it');
  const its = (what: string) => (mentions++ === 0 ? `the ${what} of ${title}` : `its ${what}`);
  const phrases: Partial<Phrases<LinkBlock>> = {
    title: (text) => (text ? `renamed ${block()} to ${quoted(text)}` : `removed ${its('title')}`),
    url: (url) => (url ? `pointed ${block()} at ${shorten(url, 60)}` : `removed ${its('link')}`),
    isActive: (isActive) => `${isActive ? 'showed' : 'hid'} ${block()}`,
    isPinned: (isPinned) => `${isPinned ? 'pinned' : 'unpinned'} ${block()}`,
    display: (display) =>
      `set ${block()} to show as ${{ button: 'a button', featured: 'a featured link', player: 'a player' }[display]}`,
    groupId: (id) => `moved ${block()} ${id ? `into ${titleOf(id)}` : 'out of its group'}`,
  };
  return (
    Object.entries<unknown>(changes)
      // A new address may bring a new type with it, which is no news.
      .filter(([name]) => name !== 'type' || !('url' in changes))
      .map(
        ([name, value]) =>
          phrases[name as keyof LinkBlock]?.(value as never) ??
          `${value ? 'changed' : 'removed'} ${its(nameOfField(name))}`,
      )
  );
}

/** For a new order that moving one item explains. That item is then at one end of the part that differs. */
function movePhrase(items: { id: string }[], ids: string[], titleOf: (id: string) => string): string | undefined {
  const before = items.map(({ id }) => id);
  const differing = ids.filter((id, index) => id !== before[index]);
  const without = (order: string[], moved?: string) => order.filter((id) => id !== moved).join();
  const moved = [differing[0], differing.at(-1)].find((id) => without(before, id) === without(ids, id));
  return moved && `moved ${titleOf(moved)} from position ${before.indexOf(moved) + 1} to ${ids.indexOf(moved) + 1}`;
}

function settingsPhrase(settings: string[]): string {
  const names = [...new Set(settings.map((name) => SETTING_NAMES[name as keyof typeof SETTING_NAMES]))];
  const more = names.length - SETTINGS_NAMED;
  return `the ${inWords(more > 1 ? [...names.slice(0, SETTINGS_NAMED), `${more} more settings`] : names)}`;
}

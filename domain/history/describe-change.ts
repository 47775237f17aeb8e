import { importedParts } from '../page/decide-import';
import type { PageEvent } from '../page/events';
import { isHeading, type LinkChanges } from '../page/link';
import type { Page } from '../page/page';
import { platformOf } from '../page/platforms';
import type { AutoSortMode, Profile } from '../page/profile';
import { capitalized, inWords, shorten } from '../text';
import { THEMES } from '../theme/themes';
import { SETTING_NAMES } from './setting-names';

const SETTINGS_NAMED = 3;

const quoted = (text: string) => `“${shorten(text.replace(/\s+/g, ' '), 60)}”`;

/** One event in plain words. `page` is the state before it. */
export function describeChange(event: PageEvent, page: Page): string {
  return capitalized(phraseFor(event, page));
}

function phraseFor(event: PageEvent, page: Page): string {
  const title = (id: string) => quoted(page.links.items.find((link) => link.id === id)?.title ?? id);
  const icon = (id: string) => iconOf(page.socialLinks.items.find((link) => link.id === id)?.platform ?? '');

  switch (event.type) {
    case 'PageCreated':
      return `created the page as @${event.username}`;
    case 'ProfileUpdated':
      return inWords(profilePhrases(event.changes, page));
    case 'PictureChanged':
      return `${event.pictureId ? 'changed' : 'removed'} the profile picture`;
    case 'VerificationChanged':
      return `${event.isVerified ? 'added' : 'removed'} the verified badge`;
    case 'PageBlocked':
      return 'blocked the page';
    case 'PageUnblocked':
      return 'unblocked the page';
    case 'PagePublished':
      return 'published the page';
    case 'PageUnpublished':
      return 'unpublished the page';
    case 'LinkAdded':
      return `added ${isHeading(event.link) ? 'the heading ' : ''}${quoted(event.link.title)}`;
    case 'LinkUpdated':
      return inWords(linkPhrases(event.changes, title(event.linkId)));
    case 'LinkRemoved':
      return `deleted ${title(event.linkId)}`;
    case 'LinkRestored':
      return `brought back ${quoted(event.link.title)}`;
    case 'LinksReordered':
      return (
        movePhrase(page.links.items, event.linkIds, title) ??
        `reordered the links, with ${title(event.linkIds[0] ?? '')} first`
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
    case 'PageCopied':
      return 'copied the content and look of another page';
    case 'ContentImported':
      return `imported ${inWords(importedParts(Object.keys(event.profile), event))}`;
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
  const rewrote = (what: string) => (text: string) => (text ? `changed ${what} to ${quoted(text)}` : `removed ${what}`);
  return phrasesOf<Profile>(changes, {
    username: (username) => `changed the username from @${page.username} to @${username}`,
    displayName: rewrote('the display name'),
    bio: rewrote('the bio'),
    seoTitle: rewrote('the search title'),
    seoDescription: rewrote('the search description'),
    timeZone: (zone) => `changed the time zone to ${zone.replaceAll('_', ' ')}`,
    analyticsEnabled: (isOn) => `switched counting ${isOn ? 'on' : 'off'}`,
    autoSort: (mode) => AUTO_SORT_PHRASES[mode],
  });
}

function linkPhrases(changes: LinkChanges, title: string): string[] {
  let mentions = 0;
  const link = () => (mentions++ === 0 ? title : 'it');
  const its = (what: string) => (mentions++ === 0 ? `the ${what} of ${title}` : `its ${what}`);
  const set = (what: string) => (value: unknown) => `${value ? 'changed' : 'removed'} ${its(what)}`;
  // A new address may bring a new type with it, which is no news.
  const { type, ...withoutType } = changes;
  return phrasesOf<LinkChanges>(changes.url ? withoutType : changes, {
    title: (text) => `renamed ${link()} to ${quoted(text)}`,
    url: (url) => `pointed ${link()} at ${shorten(url, 60)}`,
    description: set('description'),
    type: set('type'),
    isActive: (isActive) => `${isActive ? 'showed' : 'hid'} ${link()}`,
    isPinned: (isPinned) => `${isPinned ? 'pinned' : 'unpinned'} ${link()}`,
    thumbnailId: set('thumbnail'),
    icon: set('emoji'),
    display: (display) =>
      `set ${link()} to show as ${{ button: 'a button', featured: 'a featured link', player: 'a player' }[display]}`,
    scheduling: set('schedule'),
  });
}

/** For a new order that moving one item explains. That item is then at one end of the part that differs. */
function movePhrase(items: { id: string }[], ids: string[], nameOf: (id: string) => string): string | undefined {
  const before = items.map(({ id }) => id);
  const differing = ids.filter((id, index) => id !== before[index]);
  const without = (order: string[], moved?: string) => order.filter((id) => id !== moved).join();
  const moved = [differing[0], differing.at(-1)].find((id) => without(before, id) === without(ids, id));
  return moved && `moved ${nameOf(moved)} from position ${before.indexOf(moved) + 1} to ${ids.indexOf(moved) + 1}`;
}

function settingsPhrase(settings: string[]): string {
  const names = [...new Set(settings.map((name) => SETTING_NAMES[name as keyof typeof SETTING_NAMES]))];
  const more = names.length - SETTINGS_NAMED;
  return `the ${inWords(more > 1 ? [...names.slice(0, SETTINGS_NAMED), `${more} more settings`] : names)}`;
}

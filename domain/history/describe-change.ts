import { type BlockChanges, nounOf } from '../blocks/block';
import { intl } from '../messages/formats';
import { msg } from '../messages/history.generated';
import { type Message, word } from '../messages/message';
import { labelOf, platformName } from '../page/built-in-names';
import type { PageEvent } from '../page/events';
import { asDraft } from '../page/page';
import { PAGE_FIELDS, type PageField, type PageFieldName } from '../page/page-fields';
import { platformOf } from '../page/platforms';
import { clockTime } from '../page/schedule';
import type { Page } from '../page/state';
import { capitalized, quoted, shorten } from '../text';
import { nameOfTheme } from '../theme/theme-names';
import { noticeOfSwitch } from './describe-switch';
import { distinctBy, importedParts, nameOfField, nameOfSetting } from './names';

const SETTINGS_NAMED = 3;

/** A line of History. Earlier releases stored it as a sentence. */
export const wordSummary = (summary: Message | string, language: string) => capitalized(word(summary, language));

/** What an event did, for `wordSummary`. `page` is the state before it. */
export function describeChange(event: PageEvent, page: Page): Message {
  const title = (id = '') => {
    const block = page.blocks.items.find((each) => each.id === id);
    return quoted(block ? labelOf(block) : id);
  };
  const when = (time: string | null) => (time ? intl.date(clockTime(Date.parse(time), page.timeZone)) : 'never');
  const icon = (id: string) => iconOf(page.socialLinks.items.find((link) => link.id === id)?.platform ?? '');
  const slug = (id: string) => page.shortLinks.find((link) => link.id === id)?.slug ?? id;
  const notice = noticeOfSwitch(event);
  const withNotice = (change: Message) => (notice ? msg.withNotice({ change, notice }) : change);

  switch (event.type) {
    case 'PageCreated':
      return msg.pageCreated({ username: event.username });
    case 'ProfileUpdated':
      return msg.changes({ changes: Object.entries(event.changes).map((change) => profileChange(change, page)) });
    case 'PictureChanged':
      return msg.pictureChanged({ isSet: Boolean(event.pictureId) });
    case 'VerificationChanged':
      return msg.verificationChanged({ isVerified: event.isVerified });
    case 'PaymentsChanged':
      return event.changes.tips ? msg.tipsChanged() : msg.stripeChanged({ key: event.changes.stripeKey ?? 'none' });
    case 'ShortLinksAdded':
      return msg.shortLinksAdded({ count: event.links.length, slug: event.links[0]?.slug ?? '' });
    case 'ShortLinkUpdated':
      return event.changes.url
        ? msg.shortLinkPointed({ slug: slug(event.linkId), url: shorten(event.changes.url, 60) })
        : msg.shortLinkChanged({ slug: slug(event.linkId) });
    case 'ShortLinkRemoved':
      return msg.shortLinkDeleted({ slug: slug(event.linkId) });
    case 'TrustChanged':
      return msg.trustChanged({ isTrusted: event.isTrusted });
    case 'PageBlocked':
      return msg.pageBlocked();
    case 'PageUnblocked':
      return msg.pageUnblocked();
    case 'PagePublished':
      return msg.pagePublished();
    case 'PageUnpublished':
      return msg.pageUnpublished();
    case 'BlockAdded':
      if (event.block.kind === 'link') return msg.itemAdded({ item: quoted(labelOf(event.block)) });
      return msg.blockAdded({ kind: nounOf(event.block), block: quoted(labelOf(event.block)) });
    case 'BlockUpdated':
      return msg.changes({ changes: blockChanges(event.changes, title(event.blockId), title) });
    case 'BlockRemoved':
      return msg.itemDeleted({ item: title(event.blockId) });
    case 'BlockRestored':
      return msg.itemRestored({ item: quoted(labelOf(event.block)) });
    case 'BlocksReordered':
      return (
        oneMove(page.blocks.items, event.blockIds, title) ?? msg.blocksReordered({ first: title(event.blockIds[0]) })
      );
    case 'SocialLinkAdded':
      return msg.itemAdded({ item: iconOf(event.link.platform) });
    case 'SocialLinkUpdated': {
      const [{ isActive: isOn, url }, item] = [event.changes, icon(event.linkId)];
      return isOn === undefined || url ? msg.itemChanged({ item }) : msg.itemShown({ item, isOn });
    }
    case 'SocialLinkRemoved':
      return msg.itemDeleted({ item: icon(event.linkId) });
    case 'SocialLinkRestored':
      return msg.itemRestored({ item: iconOf(event.link.platform) });
    case 'SocialLinksReordered':
      return oneMove(page.socialLinks.items, event.linkIds, icon) ?? msg.socialLinksReordered();
    case 'ThemeApplied':
      return msg.themeApplied({ theme: nameOfTheme(event.themeId) });
    case 'ThemeCustomized':
      return msg.themeCustomized({ settings: namesOfSettings(Object.keys(event.changes)) });
    case 'ThemeRestored':
      return msg.themeRestored({ theme: nameOfTheme(event.theme.id) });
    case 'PageRestored':
      if (event.isUndo) return msg.changeUndone({ version: event.version + 1 });
      return msg.versionRestored({ version: event.version });
    case 'ChangeUndone':
      return msg.changeUndone({ version: event.version });
    case 'PageCopied':
      return msg.pageCopied();
    case 'ContentImported':
      return msg.contentImported({ parts: importedParts(Object.keys(event.profile), event) });
    case 'PromotionChanged': {
      const isKnown = page.promotions.some(({ id }) => id === event.promotion.id);
      const step = event.promotion.blocks.length === 0 ? 'ended' : isKnown ? 'changed' : 'started';
      return msg.promotionChanged({ step, name: quoted(event.name) });
    }
    case 'LookApplied':
      return event.source === 'brand'
        ? msg.brandApplied({ name: quoted(event.name) })
        : msg.templateApplied({ username: event.name });
    case 'TestStarted':
      return msg.testStarted({ aspect: event.test.aspect, block: title(event.test.blockId) });
    case 'TestEnded':
      return msg.testEnded({ block: title(page.test?.blockId), variant: event.kept.toUpperCase() });
    case 'DraftStarted':
      return msg.draftStarted();
    case 'DraftEdited':
      return msg.inDraft({ change: describeChange(event.event, asDraft(page)) });
    case 'DraftRebased':
      return msg.draftRebased();
    case 'DraftScheduled':
      if (!event.publishAt) return notice ?? msg.draftUnscheduled();
      return msg.draftScheduled({ time: when(event.publishAt), until: when(event.goBackAt) });
    case 'DraftDiscarded':
      return msg.draftDiscarded();
    case 'DraftPublished':
      if (!event.changes) return msg.draftReplacedPage({ until: when(event.goBackAt) });
      return withNotice(msg.draftPublished({ until: when(event.goBackAt) }));
    case 'WentBack':
      return event.changes ? withNotice(msg.wentBack()) : msg.wentBackWhole();
    case 'WayBackCancelled':
      return notice ?? msg.revertCancelled();
  }
}

const iconOf = (platform: string) => msg.socialIcon({ platform: platformName(platformOf(platform).label) });

function profileChange([name, value]: [string, string | boolean | null], page: Page): Message {
  if (name === 'username') return msg.usernameChanged({ from: page.username, to: String(value) });
  if (name === 'timeZone') return msg.timeZoneChanged({ zone: String(value).replaceAll('_', ' ') });
  if (name === 'analyticsEnabled') return msg.countingSwitched({ isOn: Boolean(value) });
  if (name === 'visitorId') return msg.visitorIdChanged({ visitorId: String(value) });
  if (name === 'autoSort') return msg.autoSortChanged({ mode: String(value) });

  if (name === 'isInDirectory') return msg.directorySwitched({ isOn: Boolean(value) });
  const rules: PageField<unknown> = PAGE_FIELDS[name as PageFieldName];
  const field = rules.name;
  if (rules.describeChange) return rules.describeChange(value);
  if (typeof value === 'boolean') return msg.pageFieldSwitched({ field, isOn: value });
  if (!value) return msg.pageFieldRemoved({ field });
  return rules.isPicture ? msg.pageFieldChanged({ field }) : msg.pageFieldSet({ field, value: quoted(value) });
}

function blockChanges(changes: BlockChanges, block: Message, titleOf: (id: string) => Message): Message[] {
  // A new address may bring a new type with it, which is not worth a mention.
  const named = Object.entries<unknown>(changes).filter(([name]) => name !== 'type' || !('url' in changes));
  return named.map(([name, value], index) => {
    const subject = { block, isFirst: index === 0 };
    const text = typeof value === 'string' ? value : '';
    if (name === 'title' && text) return msg.blockRenamed({ ...subject, title: quoted(text) });
    if (name === 'url')
      return text ? msg.blockPointed({ ...subject, url: shorten(text, 60) }) : msg.blockUnlinked(subject);
    if (name === 'isActive') return msg.blockShown({ ...subject, isOn: Boolean(value) });
    if (name === 'isPinned') return msg.blockPinned({ ...subject, isOn: Boolean(value) });
    if (name === 'display') return msg.blockDisplayed({ ...subject, display: text });
    if (name === 'groupId')
      return text ? msg.blockGrouped({ ...subject, group: titleOf(text) }) : msg.blockUngrouped(subject);
    return (value ? msg.blockFieldChanged : msg.blockFieldRemoved)({ ...subject, field: nameOfField(name) });
  });
}

/** For a new order that moving one item explains. That item is then at one end of the part that differs. */
function oneMove(items: { id: string }[], ids: string[], titleOf: (id: string) => Message): Message | undefined {
  const before = items.map(({ id }) => id);
  const differing = ids.filter((id, index) => id !== before[index]);
  const without = (order: string[], moved?: string) => order.filter((id) => id !== moved).join();
  const moved = [differing[0], differing.at(-1)].find((id) => without(before, id) === without(ids, id));
  if (!moved) return undefined;
  return msg.itemMoved({ item: titleOf(moved), from: before.indexOf(moved) + 1, to: ids.indexOf(moved) + 1 });
}

function namesOfSettings(settings: string[]): Message[] {
  const names = distinctBy(settings, nameOfSetting).map(nameOfSetting);
  const count = names.length - SETTINGS_NAMED;
  return count > 1 ? [...names.slice(0, SETTINGS_NAMED), msg.moreSettings({ count })] : names;
}

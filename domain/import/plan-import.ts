import type { ImportPreview, ProfileField } from '../api/import';
import type { Block } from '../blocks/block';
import { withLimitsOf } from '../blocks/locked';
import { groupOf } from '../blocks/nesting';
import { isSame } from '../changes';
import { PROFILE_FIELD_NAMES } from '../history/names';
import { msg } from '../messages/import.generated';
import type { Message } from '../messages/message';
import { msg as ruleMsg } from '../messages/rule.generated';
import { noPage } from '../page/page';
import { EACH_PAGE_FIELD, type PageField, type PageFieldName, type PageFields } from '../page/page-fields';
import { platformNamed, type PlatformId } from '../page/platforms';
import { usernameKey } from '../page/profile';
import { detectPlatform, parseNewSocialLink, parseSocialAccount, type SocialLink } from '../page/social-link';
import type { ImportedContent, ImportedProfile, Page } from '../page/state';
import { refusalFrom } from '../refusal';
import { tidy } from '../text';
import { customize, parseThemeChanges, type ThemeChoice } from '../theme/theme-choice';
import { parseThemeId } from '../theme/themes';
import { admissionTo } from './admission';
import { fit, labelOf, picture, toBlock, type EntryOptions } from './entries';
import { checkEntryCount, unreadable, type Incoming, type IncomingSocialLink } from './incoming';
import { excerpt, type Note, type Phrase } from './notes';

export interface Plan extends ImportedContent, Pick<ImportPreview, 'keeps'>, Record<'skipped' | 'adjusted', Note[]> {
  /** The file's profile, whether or not it is taken. */
  offered: ImportedProfile;
}

interface PlanOptions extends EntryOptions {
  /** Lets the file's profile replace what the page has. Otherwise it only fills gaps. */
  replacesProfile: boolean;
}

/** Works out what a file would add to a page. Nothing is left out or changed without a note. */
export function planImport(page: Page, incoming: Incoming, options: PlanOptions): Plan {
  checkEntryCount(incoming.links.length + incoming.socialLinks.length + incoming.skipped.length);
  const plan: Plan = {
    profile: {},
    offered: {},
    keeps: [],
    blocks: [],
    socialLinks: [],
    skipped: [...incoming.skipped],
    adjusted: [...(incoming.remarks ?? [])],
  };
  planProfile(page, incoming.profile, options, plan);
  const obstacleTo = admissionTo(page, plan.profile);

  /** Gives the id that the entry has on the page, if any. */
  function take<Item extends Block | SocialLink>(list: Item[], entry: Phrase, parse: (remarks: Message[]) => Item) {
    const remarks: Message[] = [];
    let id: string | undefined;
    const refusal = refusalFrom(() => {
      const item = parse(remarks);
      const obstacle = obstacleTo(item);
      id = obstacle ? obstacle.twinId : item.id;
      if (obstacle) throw unreadable(obstacle.reason);
      list.push(item);
    });
    if (refusal) plan.skipped.push({ entry, reason: refusal.reason });
    else plan.adjusted.push(...remarks.map((reason) => ({ entry, reason })));
    return id;
  }

  const groupIds = new Map<string | undefined, string | undefined>();
  /** By key: those that the page had already, or had no room for. */
  const skippedGroups = new Map<string | undefined, Block>();
  for (const entry of incoming.links) {
    let parsed: Block | undefined;
    const id = take(plan.blocks, labelOf(entry), (remarks) => {
      const block = (parsed = toBlock(entry, options, remarks));
      if (block.kind !== 'link') return block;
      const link = { ...block, groupId: groupIds.get(entry.group) ?? null };
      return withLimitsOf(skippedGroups.get(entry.group), link, groupOf(page.blocks.items, link));
    });
    if (!('kind' in entry) || !entry.key) continue;
    groupIds.set(entry.key, id);
    if (parsed && parsed.id !== id) skippedGroups.set(entry.key, parsed);
  }
  incoming.socialLinks.forEach((link) =>
    take(plan.socialLinks, excerpt(link.platform, link.url), (remarks) => toSocialLink(link, options.newId(), remarks)),
  );
  return plan;
}

function toSocialLink(
  { platform: name, url, isActive }: IncomingSocialLink,
  id: string,
  remarks: Message[],
): SocialLink {
  const fits = (platform?: PlatformId) => platform && !refusalFrom(() => parseSocialAccount(platform, url));
  const platform = [platformNamed(name), detectPlatform(url)].find(fits);
  if (!platform) remarks.push(msg.websiteIcon());
  return parseNewSocialLink({ id, platform: platform ?? 'website', username: url, isActive });
}

function planProfile(page: Page, given: Incoming['profile'], options: PlanOptions, plan: Plan): void {
  function offer<Field extends ProfileField>(
    field: Field,
    isBlank: boolean,
    parse: (remarks: Message[]) => ImportedProfile[Field],
  ): void {
    const entry = PROFILE_FIELD_NAMES[field];
    const remarks: Message[] = [];
    const refusal = refusalFrom(() => (plan.offered[field] = parse(remarks)));
    const value = plan.offered[field];
    if (refusal) return void plan.skipped.push({ entry, reason: refusal.reason });
    if (value !== null && isSame(value, page[field])) return;
    if (!isBlank && !options.replacesProfile) return void plan.keeps.push(field);
    if (value !== null) plan.profile[field] = value;
    plan.adjusted.push(...remarks.map((reason) => ({ entry, reason })));
  }

  function offerField(name: PageFieldName, { blank, rule, maxLength, isMultiline }: PageField<unknown>): void {
    const [value, source] = [given[name], given.pictures?.[name]];
    const isPlaceholder = name === 'displayName' && usernameKey(page.displayName) === usernameKey(page.username);
    // A new page has its share button, so one without has chosen that.
    const isBlank = isPlaceholder || (page[name] === blank && name !== 'showShare');
    if (source) offer(name, isBlank, (remarks) => picture(source, options, remarks));
    else if (maxLength) {
      const lines = isMultiline ? String(value ?? '').split(/[\r\n]+/) : [String(value ?? '')];
      const text = lines.map(tidy).filter(Boolean).join('\n');
      if (text) offer(name, isBlank, (remarks) => fit(text, maxLength, ruleMsg.labelText(), remarks));
    } else if (value !== undefined) offer(name, isBlank, () => rule(value, name) as PageFields[typeof name]);
  }

  for (const [name, field] of EACH_PAGE_FIELD) offerField(name, field);
  if (given.picture) offer('pictureId', !page.pictureId, (remarks) => picture(given.picture, options, remarks));
  const { theme } = given;
  if (theme) offer('theme', isSame(page.theme, noPage.theme), (remarks) => toTheme(theme, options, remarks));
}

function toTheme(
  { id, customSettings, background }: NonNullable<Incoming['profile']['theme']>,
  options: PlanOptions,
  remarks: Message[],
): ThemeChoice {
  const { backgroundImage, ...settings } = parseThemeChanges(customSettings);
  const pictureId = picture(background, options, remarks);
  const image =
    backgroundImage && pictureId
      ? { backgroundImage: { ...backgroundImage, pictureId } }
      : settings.backgroundType === 'image' && { backgroundType: null };
  return customize({ id: parseThemeId(id), customSettings: {} }, { ...settings, ...image });
}

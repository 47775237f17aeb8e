import type { ImportPreview, ProfileField } from '../api/import';
import type { Block } from '../blocks/block';
import { isSame } from '../changes';
import { parseLanguage } from '../language/languages';
import type { ImportedContent, ImportedProfile } from '../page/content';
import { PROFILE_FIELD_NAMES } from '../page/decide-import';
import { PLAIN_LAYOUT, type Layout } from '../page/layout';
import { noPage, type Page } from '../page/page';
import { platformNamed, type PlatformId } from '../page/platforms';
import {
  MAX_BIO_LENGTH,
  MAX_DISPLAY_NAME_LENGTH,
  MAX_SEO_DESCRIPTION_LENGTH,
  MAX_SEO_TITLE_LENGTH,
  usernameKey,
} from '../page/profile';
import { detectPlatform, parseNewSocialLink, parseSocialAccount, type SocialLink } from '../page/social-link';
import { problemWith } from '../refusal';
import { capitalized, shorten, tidy } from '../text';
import { customize, parseThemeChanges, type ThemeChoice } from '../theme/theme-choice';
import { parseThemeId } from '../theme/themes';
import { admissionTo } from './admission';
import { fit, labelOf, picture, toBlock, type EntryOptions } from './entries';
import { checkEntryCount, excerpt, unreadable, type Incoming, type IncomingSocialLink } from './incoming';

export interface Plan extends ImportedContent, Pick<ImportPreview, 'skipped' | 'adjusted' | 'keeps'> {
  /** The file's profile, whether or not it is taken. */
  offered: ImportedProfile;
}

export interface PlanOptions extends EntryOptions {
  /** Lets the file's profile replace what the page has. Otherwise it only fills gaps. */
  replacesProfile: boolean;
}

/** A reason may quote the file. */
const MAX_REASON_LENGTH = 300;

const PROFILE_TEXTS = {
  displayName: MAX_DISPLAY_NAME_LENGTH,
  bio: MAX_BIO_LENGTH,
  seoTitle: MAX_SEO_TITLE_LENGTH,
  seoDescription: MAX_SEO_DESCRIPTION_LENGTH,
};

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
  function take<Item extends Block | SocialLink>(list: Item[], entry: string, parse: (remarks: string[]) => Item) {
    const remarks: string[] = [];
    let id: string | undefined;
    const problem = problemWith(() => {
      const item = parse(remarks);
      const obstacle = obstacleTo(item);
      id = obstacle ? obstacle.twinId : item.id;
      if (obstacle) throw unreadable(obstacle.reason);
      list.push(item);
    });
    if (problem) plan.skipped.push({ entry, reason: shorten(problem, MAX_REASON_LENGTH) });
    else plan.adjusted.push(...remarks.map((reason) => ({ entry, reason })));
    return id;
  }

  const groupIds = new Map<string | undefined, string | undefined>();
  for (const entry of incoming.links) {
    const id = take(plan.blocks, labelOf(entry), (remarks) => {
      const block = toBlock(entry, options, remarks);
      return block.kind === 'link' ? { ...block, groupId: groupIds.get(entry.group) ?? null } : block;
    });
    if ('kind' in entry && entry.key) groupIds.set(entry.key, id);
  }
  incoming.socialLinks.forEach((link) =>
    take(plan.socialLinks, excerpt(link.platform, link.url), (remarks) => toSocialLink(link, options.newId(), remarks)),
  );
  return plan;
}

function toSocialLink(
  { platform: name, url, isActive }: IncomingSocialLink,
  id: string,
  remarks: string[],
): SocialLink {
  const fits = (platform?: PlatformId) => platform && !problemWith(() => parseSocialAccount(platform, url));
  const platform = [platformNamed(name), detectPlatform(url)].find(fits);
  if (!platform) remarks.push('Shown with the website icon');
  return parseNewSocialLink({ id, platform: platform ?? 'website', username: url, isActive });
}

function planProfile(page: Page, given: Incoming['profile'], options: PlanOptions, plan: Plan): void {
  function offer<Field extends ProfileField>(
    field: Field,
    isBlank: boolean,
    parse: (remarks: string[]) => ImportedProfile[Field],
  ): void {
    const entry = capitalized(PROFILE_FIELD_NAMES[field]);
    const remarks: string[] = [];
    const problem = problemWith(() => (plan.offered[field] = parse(remarks)));
    const value = plan.offered[field];
    if (problem) return void plan.skipped.push({ entry, reason: shorten(problem, MAX_REASON_LENGTH) });
    if (value !== null && isSame(value, page[field])) return;
    if (!isBlank && !options.replacesProfile) return void plan.keeps.push(field);
    if (value !== null) plan.profile[field] = value;
    plan.adjusted.push(...remarks.map((reason) => ({ entry, reason })));
  }

  for (const [field, max] of Object.entries(PROFILE_TEXTS) as [keyof typeof PROFILE_TEXTS, number][]) {
    const text =
      field === 'bio'
        ? given.bio
            ?.split(/[\r\n]+/)
            .map(tidy)
            .filter(Boolean)
            .join('\n')
        : tidy(given[field] ?? '');
    const isBlank =
      !page[field] || (field === 'displayName' && usernameKey(page.displayName) === usernameKey(page.username));
    if (text) offer(field, isBlank, (remarks) => fit(text, max, 'Text', remarks));
  }
  if (given.picture) offer('pictureId', !page.pictureId, (remarks) => picture(given.picture, options, remarks));
  const { theme, layout } = given;
  if (layout) {
    const isPlain = (field: keyof Layout) => page[field] === PLAIN_LAYOUT[field];
    offer('language', isPlain('language'), () => parseLanguage(layout.language));
    offer('header', isPlain('header'), () => layout.header);
    offer('hasTwoColumns', isPlain('hasTwoColumns'), () => layout.hasTwoColumns);
    offer('showShare', false, () => layout.showShare);
    if (layout.picture)
      offer('headerPictureId', isPlain('headerPictureId'), (remarks) => picture(layout.picture, options, remarks));
  }
  if (theme) offer('theme', isSame(page.theme, noPage.theme), (remarks) => toTheme(theme, options, remarks));
}

function toTheme(
  { id, customSettings, background }: NonNullable<Incoming['profile']['theme']>,
  options: PlanOptions,
  remarks: string[],
): ThemeChoice {
  const { backgroundImage, ...settings } = parseThemeChanges(customSettings);
  const pictureId = picture(background, options, remarks);
  const image =
    backgroundImage && pictureId
      ? { backgroundImage: { ...backgroundImage, pictureId } }
      : settings.backgroundType === 'image' && { backgroundType: null };
  return customize({ id: parseThemeId(id), customSettings: {} }, { ...settings, ...image });
}

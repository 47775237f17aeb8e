import { PICTURE_NOT_COPIED, type ImportPreview, type ProfileField } from '../api/import';
import { isSame } from '../changes';
import { parseAddress } from '../page/address';
import { PROFILE_FIELD_NAMES } from '../page/decide-import';
import { isHeading, MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH, parseNewLink, type Link } from '../page/link';
import { noPage, type ImportedContent, type ImportedProfile, type Page } from '../page/page';
import { platformAt, platformNamed, platformOf, type PlatformId } from '../page/platforms';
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
import {
  checkEntryCount,
  excerpt,
  unreadable,
  type Incoming,
  type IncomingLink,
  type IncomingSocialLink,
  type PictureSource,
} from './incoming';

export interface Plan extends ImportedContent, Pick<ImportPreview, 'skipped' | 'adjusted' | 'keeps'> {
  /** The file's profile, whether or not it is taken. */
  offered: ImportedProfile;
}

export interface PlanOptions {
  /** Lets the file's profile replace what the page has. Otherwise it only fills gaps. */
  replacesProfile: boolean;
  newId: () => string;
  /** The id that a picture has among the page's uploads. Null if it could not be had. */
  pictureId: (source: PictureSource) => string | null;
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
    links: [],
    socialLinks: [],
    skipped: [...incoming.skipped],
    adjusted: [...(incoming.remarks ?? [])],
  };
  planProfile(page, incoming.profile, options, plan);
  const refusalOf = admissionTo(page, plan.profile);

  function take<Item extends Link | SocialLink>(list: Item[], entry: string, parse: (remarks: string[]) => Item): void {
    const remarks: string[] = [];
    const problem = problemWith(() => {
      const item = parse(remarks);
      const refusal = refusalOf(item);
      if (refusal) throw unreadable(refusal);
      list.push(item);
    });
    if (problem) plan.skipped.push({ entry, reason: shorten(problem, MAX_REASON_LENGTH) });
    else plan.adjusted.push(...remarks.map((reason) => ({ entry, reason })));
  }

  incoming.links.forEach((link) =>
    take(plan.links, excerpt(link.title, link.url), (remarks) => toLink(link, options.newId(), options, remarks)),
  );
  incoming.socialLinks.forEach((link) =>
    take(plan.socialLinks, excerpt(link.platform, link.url), (remarks) => toSocialLink(link, options.newId(), remarks)),
  );
  return plan;
}

function fit(text: string, max: number, label: string, remarks: string[]): string {
  const short = shorten(text, max);
  if (short !== text) remarks.push(`${label} shortened to ${max} characters`);
  return short;
}

function picture(source: PictureSource | undefined, { pictureId }: PlanOptions, remarks: string[]): string | null {
  const id = source ? pictureId(source) : null;
  if (source && id === null) remarks.push(PICTURE_NOT_COPIED);
  return id;
}

function toLink(
  { thumbnail, remark, ...link }: IncomingLink,
  id: string,
  options: PlanOptions,
  remarks: string[],
): Link {
  if (remark) remarks.push(remark);
  const title = tidy(link.title ?? '') || (isHeading(link) ? '' : titleFor(parseAddress(link.url ?? '')));
  return parseNewLink({
    ...link,
    id,
    title: fit(title, MAX_TITLE_LENGTH, 'Title', remarks),
    description: fit(tidy(link.description ?? ''), MAX_DESCRIPTION_LENGTH, 'Description', remarks),
    thumbnailId: picture(thumbnail, options, remarks),
  });
}

function titleFor(url: string): string {
  const platform = platformAt(url);
  return platform
    ? platformOf(platform).label
    : shorten(url.replace(/^\w+:(\/\/)?(www\.)?|\/?([?#].*)?$/gi, '') || url, MAX_TITLE_LENGTH);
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
  const { theme } = given;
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

import { unzipSync } from 'fflate';
import { unreadable, type Incoming } from '../../../domain/import/incoming';
import { LIMITS } from '../../../domain/limits';
import { LINK_DISPLAYS, LINK_TYPES } from '../../../domain/page/link';
import { isPictureId, picturePath } from '../../../domain/page/picture';
import { looseOf, rowsOf, textOf, type Loose } from './loose-json';

const PAGE_FILE = /^([^/]+\/)?page\.json$/;
const MAX_UNPACKED_BYTES = 3 * LIMITS.importBytes;

export type Files = Record<string, Uint8Array>;

/** Gives the page and the pictures of "Download My Data", by their names inside it. Nothing else is unpacked. */
export function unpackExport(zip: Buffer): { page: Uint8Array; files: Files } {
  const names: string[] = [];
  let unpacked = 0;
  let entries: Files;
  try {
    entries = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        names.push(name);
        return (
          (PAGE_FILE.test(name) || /(^|\/)pictures\/\w+\.webp$/.test(name)) &&
          (unpacked += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES
        );
      },
    });
  } catch {
    throw unreadable('That ZIP file is cut off or damaged');
  }
  const page = Object.entries(entries).find(([name]) => PAGE_FILE.test(name))?.[1];
  if (page)
    return {
      page,
      files: Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name.replace(/.*\//, ''), bytes])),
    };
  if (names.some((name) => /^(xl\/|content\.xml$|Index\/)/.test(name)))
    throw unreadable('That is a spreadsheet or document. Save it as CSV, and import that.');
  throw unreadable('That ZIP file is not a Linkfold export: it has no page.json');
}

/** `data` is `page.json`, which is also what `GET /api/page` gives. */
export function readOwnExport(data: Loose, files: Files = {}): Incoming {
  const site = textOf(data.siteUrl);
  const pictureOf = (id: unknown) =>
    isPictureId(textOf(id)) ? (files[`${textOf(id)}.webp`] ?? site + picturePath(textOf(id))) : undefined;
  const theme = looseOf(data.theme);
  const customSettings = looseOf(theme.customSettings);

  return {
    format: 'linkfold',
    profile: {
      displayName: textOf(data.displayName),
      bio: textOf(data.bio),
      seoTitle: textOf(data.seoTitle),
      seoDescription: textOf(data.seoDescription),
      picture: pictureOf(data.pictureId),
      theme: theme.id
        ? {
            id: textOf(theme.id),
            customSettings,
            background: pictureOf(looseOf(customSettings.backgroundImage).pictureId),
          }
        : undefined,
    },
    links: rowsOf(data.links, 'order').map((link) => ({
      title: textOf(link.title),
      url: textOf(link.url),
      description: textOf(link.description),
      icon: textOf(link.icon),
      type: LINK_TYPES.find((type) => type === link.type),
      display: LINK_DISPLAYS.find((display) => display === link.display),
      isActive: link.isActive !== false,
      isPinned: link.isPinned === true,
      scheduling: link.scheduling,
      thumbnail: pictureOf(link.thumbnailId),
    })),
    socialLinks: rowsOf(data.socialLinks, 'order').map(({ platform, username, url, isActive }) => ({
      platform: textOf(platform),
      // These keep what was typed as their username.
      url: textOf(platform === 'website' || platform === 'mastodon' ? username : url),
      isActive: isActive !== false,
    })),
    skipped: [],
  };
}

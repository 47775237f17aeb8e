import { posix } from 'node:path';
import type { Unzipped } from 'fflate';
import { decoderFor } from '@backend/platform/text/decoder';
import { type Block, KIND_NAMES, KINDS, rulesOf } from '@domain/blocks/block';
import type { UploadType } from '@domain/blocks/kind';
import { LINK_DISPLAYS } from '@domain/blocks/kinds/link';
import { inPageOrder } from '@domain/blocks/nesting';
import { oneOf } from '@domain/fields';
import { type Incoming, type IncomingBlock, type PictureSource, unreadable } from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { formatBytes, LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/import.generated';
import { LINK_TYPES } from '@domain/page/link';
import { mapPageFields, PICTURE_FIELDS } from '@domain/page/page-fields';
import { isPictureId, picturePath } from '@domain/page/picture';
import { type Loose, looseOf, parseJson, rowsOf, textOf } from './loose-json';
import { namesInZip, unzip } from './zip';

/** The first page is at the top and the others are in `pages/`, all perhaps in a folder if the ZIP was packed again. */
const PAGE_FILE = /^([^/]+\/)?(pages\/[^/]+\/)?page\.json$/;
const UPLOAD = /^(pictures\/\w+\.webp|files\/\w+\.pdf)$/;
const MAX_UNPACKED_BYTES = 2 * LIMITS.importBytes;

/** What else a page's folder may hold that its owner could expect to arrive. */
const NOT_IMPORTED = {
  'draft.json': msg.draftEntry(),
  'subscribers.csv': msg.subscribersEntry(),
  'short-links.csv': msg.shortLinksEntry(),
};

/** The ZIP from "Download My Data". Only one page and its uploads are unpacked. */
export function readExportZip(zip: Buffer, questions: Questions): Incoming {
  const names = namesInZip(zip);
  const folders = names.filter((name) => PAGE_FILE.test(name)).map((name) => name.slice(0, -'page.json'.length));
  const folder = chooseFolder(zip, folders, questions);
  let unpacked = 0;
  const uploads = unzip(zip, (name, bytes) => {
    const isNeeded = name.startsWith(folder) && UPLOAD.test(name.slice(folder.length));
    return isNeeded && bytes <= LIMITS.importBytes && (unpacked += bytes) <= MAX_UNPACKED_BYTES;
  });
  const files = Object.fromEntries(Object.entries(uploads).map(([name, bytes]) => [name.replace(/.*\//, ''), bytes]));
  const remarks = Object.entries(NOT_IMPORTED)
    .filter(([name]) => names.includes(folder + name))
    .map(([, entry]) => ({ entry, reason: msg.onlyLivePage() }));
  return { ...readOwnExport(pageIn(zip, folder), files), remarks };
}

function chooseFolder(zip: Buffer, folders: string[], questions: Questions): string {
  if (folders.length < 2) return folders[0] ?? '';
  const [top = '', ...others] = folders.toSorted((a, b) => a.length - b.length);
  const usernames = [textOf(pageIn(zip, top).username), ...others.map((folder) => posix.basename(folder))];
  const labels = Object.fromEntries(
    usernames.map((username) => [username, msg.pageChoice({ username: excerpt(username) })]),
  );
  const question = { id: 'page', text: msg.pageQuestion(), examples: [] };
  return [top, ...others][usernames.indexOf(questions.ask(question, labels, usernames[0] ?? ''))] ?? top;
}

function pageIn(zip: Buffer, folder: string): Loose {
  const [page] = Object.values(
    unzip(zip, (name, bytes) => name === `${folder}page.json` && bytes <= LIMITS.importBytes),
  );
  if (!page) throw unreadable(msg.notAnExport({ limit: formatBytes(LIMITS.importBytes) }));
  return looseOf(parseJson(decoderFor(Buffer.from(page)).decode(page)));
}

/** `data` is `page.json`, which is also what `GET /api/page` gives. */
export function readOwnExport(data: Loose, files: Unzipped = {}): Incoming {
  const site = textOf(data.siteUrl);
  const pictureOf = (id: unknown) =>
    isPictureId(textOf(id)) ? (files[`${textOf(id)}.webp`] ?? site + picturePath(textOf(id))) : undefined;
  const uploadOf = (id: unknown, type: UploadType) => (type === 'file' ? files[`${textOf(id)}.pdf`] : pictureOf(id));
  const theme = looseOf(data.theme);
  const customSettings = looseOf(theme.customSettings);

  return {
    format: 'linkfold',
    profile: {
      ...mapPageFields((name, { maxLength, isPicture }) =>
        isPicture ? undefined : maxLength ? textOf(data[name]) : data[name],
      ),
      picture: pictureOf(data.pictureId),
      pictures: Object.fromEntries(PICTURE_FIELDS.map((name) => [name, pictureOf(data[name])])),
      theme: theme.id
        ? {
            id: textOf(theme.id),
            customSettings,
            background: pictureOf(looseOf(customSettings.backgroundImage).pictureId),
          }
        : undefined,
    },
    links: Array.isArray(data.blocks)
      ? blocksIn(data.blocks, uploadOf)
      : rowsOf(data.links, 'order').map((link) => ({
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

/** Each group comes before its links, which name it by its old id. */
function blocksIn(
  list: unknown[],
  uploadOf: (id: unknown, type: UploadType) => PictureSource | undefined,
): IncomingBlock[] {
  const rows = rowsOf(list, 'order').map((row) => ({
    groupId: null,
    ...row,
    kind: oneOf(KIND_NAMES)(row.kind, 'kind'),
  }));
  return inPageOrder(rows as Block[]).map((row) => {
    const { kind } = row;
    const stored = row as unknown as Loose;
    const names = Object.keys(rulesOf(kind)).filter((name) => name !== 'groupId');
    const uploads = Object.entries<UploadType>(KINDS[kind].uploads ?? {});
    return {
      kind,
      fields: Object.fromEntries(names.map((name) => [name, stored[name]])),
      uploads: Object.fromEntries(uploads.map(([name, type]) => [name, uploadOf(stored[name], type)])),
      key: kind === 'group' ? textOf(stored.id) : undefined,
      group: textOf(stored.groupId) || undefined,
    };
  });
}

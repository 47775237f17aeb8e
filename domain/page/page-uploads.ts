import { kindOf, type Block } from '../blocks/block';
import type { UploadType } from '../blocks/kind';
import { customize, settingsOf } from '../theme/theme-choice';
import { contentOf, heldContents } from './content';
import { type Dated, mapTrash } from './link-list';
import { PICTURE_FIELDS } from './page-fields';
import type { PublicView } from './public-view';
import type { Edition, Page, PageContent } from './state';

type Uploads = [id: string | null | undefined, type: UploadType][];

const idsOf = (uploads: Uploads) => new Set(uploads.flatMap(([id]) => id ?? []));

const uploadFields = (block: Block) => Object.entries(kindOf(block).uploads ?? {}) as [keyof Block, UploadType][];

export const uploadsOfBlock = (block: Block): Uploads =>
  uploadFields(block).map(([field, type]) => [block[field] as string | null, type]);

function uploadsOfContent({ pictureId, theme, blocks, ...fields }: PageContent): Uploads {
  return [
    [pictureId, 'picture'],
    ...PICTURE_FIELDS.map((name): Uploads[0] => [fields[name] as string | null, 'picture']),
    [theme.customSettings.backgroundImage?.pictureId, 'picture'],
    ...blocks.flatMap(uploadsOfBlock),
  ];
}

/** Every upload that a page, its draft, a pending revert or its test refers to, or those of one type. */
export function uploadsOf(page: Page, only?: UploadType): Set<string> {
  const uploads = heldContents(page).flatMap(uploadsOfContent);
  if (page.test?.aspect === 'picture') uploads.push([page.test.b as string | null, 'picture']);
  return idsOf(uploads.filter(([, type]) => type === (only ?? type)));
}

/** Those of the live content alone, hidden or not. */
export const liveUploadsOf = (page: Page) => idsOf(uploadsOfContent(contentOf(page)));

/** The uploads that visitors see, in either variant of a test. A picture that the design leaves out is not among them. */
export function uploadsIn(view: PublicView): Set<string> {
  const { showProfileImage, backgroundType, backgroundImage } = settingsOf(view.theme);
  const isPhotoHeader = view.header === 'photo' && view.headerPictureId !== null;
  const ids = [
    showProfileImage && !isPhotoHeader && view.pictureId,
    view.header !== 'round' && view.headerPictureId,
    backgroundType === 'image' && backgroundImage?.pictureId,
    ...[...view.blocks, ...(view.test?.blocks ?? [])].flatMap(uploadsOfBlock).map(([id]) => id),
  ];
  return new Set(ids.filter((id) => typeof id === 'string'));
}

export const replacingUploadsOf = <Item extends Block>(
  block: Item,
  replace: (id: string, type: UploadType) => string | null,
): Item => ({
  ...block,
  ...Object.fromEntries(
    uploadFields(block).map(([field, type]) => [field, block[field] && replace(block[field] as string, type)]),
  ),
});

/** The page with each upload replaced, in its draft and its deleted blocks too. One that has no replacement is left out. */
export function replacingUploads(page: Page, replacements: ReadonlyMap<string, string>): Page {
  const { draft } = page;
  return {
    ...page,
    ...replacedIn(page, replacements),
    draft: draft && { ...draft, edition: { ...draft.edition, ...replacedIn(draft.edition, replacements) } },
  };
}

function replacedIn(edition: Edition, replacements: ReadonlyMap<string, string>): Partial<Edition> {
  const replace = (id: string | null | undefined) => (id && replacements.get(id)) ?? null;
  const relink = (block: Dated<Block>) => replacingUploadsOf(block, replace);
  const { backgroundImage, backgroundType } = edition.theme.customSettings;
  const pictureId = replace(backgroundImage?.pictureId);
  const background = pictureId
    ? { backgroundImage: backgroundImage && { ...backgroundImage, pictureId } }
    : { backgroundImage: null, ...(backgroundType === 'image' && { backgroundType: null }) };
  return {
    pictureId: replace(edition.pictureId),
    ...Object.fromEntries(PICTURE_FIELDS.map((name) => [name, replace(edition[name] as string | null)])),
    theme: backgroundImage ? customize(edition.theme, background) : edition.theme,
    blocks: { items: edition.blocks.items.map(relink), trash: mapTrash<Block>(edition.blocks, relink) },
  };
}

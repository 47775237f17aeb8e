import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { RestoreRequest } from '@backend/pages/history/history.dto';
import { RestoreVersion } from '@backend/pages/history/restore-version';
import { AddSocialLinkRequest, UpdateLinkRequest } from '@backend/pages/links.dto';
import { UpdatePageRequest } from '@backend/pages/page.dto';
import { newBlockFor } from '@domain/page/link';
import { PAGE_FIELDS } from '@domain/page/page-fields';
import { linkIn } from '@domain/page/page-view';
import { PLATFORM_IDS } from '@domain/page/platforms';
import { THEME_IDS } from '@domain/theme/themes';
import { fieldsOf } from './request-fields';
import { send, tool, type Tool } from './tool';

const linkId = z.string().describe('From get_page');
const list = z.enum(['links', 'socialLinks']).default('links');
const linkFields = fieldsOf(
  UpdateLinkRequest,
  'title',
  'url',
  'description',
  'isActive',
  'isPinned',
  'icon',
  'display',
  'scheduling',
);

export const EDITING_TOOLS: Record<string, Tool> = {
  add_link: tool(
    'adds',
    'Add a link at the end.',
    { ...linkFields, title: z.string(), url: linkFields.url.nonoptional() },
    async (fields, context) => {
      const link = { ...fields, id: randomUUID() };
      return linkIn((await send(context, { type: 'AddBlock', block: newBlockFor(link) })).links, link.id);
    },
  ),

  add_heading: tool('adds', 'Add a section heading at the end.', { title: z.string() }, async ({ title }, context) => {
    const link = { title, id: randomUUID(), type: 'heading' as const };
    return linkIn((await send(context, { type: 'AddBlock', block: newBlockFor(link) })).links, link.id);
  }),

  update_link: tool(
    'overwrites',
    'Edit a link. Fields that are left out stay as they are.',
    { linkId, ...linkFields },
    async ({ linkId, ...changes }, context) =>
      linkIn((await send(context, { type: 'UpdateLink', linkId, changes })).links, linkId),
  ),

  set_link_visibility: tool(
    'overwrites',
    'Hide or show a link or social link. A hidden one keeps its place and its clicks.',
    { linkId, isActive: z.boolean(), list },
    async ({ linkId, isActive, list }, context) => {
      const type = list === 'links' ? 'UpdateLink' : 'UpdateSocialLink';
      return linkIn<{ id: string }>((await send(context, { type, linkId, changes: { isActive } }))[list], linkId);
    },
  ),

  reorder_links: tool(
    'overwrites',
    'Put the links or the social links in a new order.',
    { linkIds: z.array(z.string()).describe('Every id of the list once, hidden ones included'), list },
    async ({ linkIds, list }, context) => ({
      [list]: (await send(context, { type: 'ReorderLinks', list, linkIds }))[list],
    }),
  ),

  delete_link: tool(
    'overwrites',
    'Delete a link or social link.',
    { linkId, list },
    async ({ linkId, list }, context) => ({
      version: (await send(context, { type: 'RemoveItem', list, linkId })).version,
    }),
  ),

  add_social_link: tool(
    'adds',
    'Add an icon to the row under the bio.',
    { platform: z.enum(PLATFORM_IDS), ...fieldsOf(AddSocialLinkRequest, 'username') },
    async (fields, context) => {
      const link = { ...fields, id: randomUUID() };
      return linkIn((await send(context, { type: 'AddSocialLink', link })).socialLinks, link.id);
    },
  ),

  update_profile: tool(
    'overwrites',
    `Change the display name, or the bio of at most ${PAGE_FIELDS.bio.maxLength} characters.`,
    fieldsOf(UpdatePageRequest, 'displayName', 'bio'),
    (changes, context) => send(context, { type: 'UpdatePage', changes }),
  ),

  set_theme: tool(
    'overwrites',
    'Apply a built-in theme. This clears any custom colors and styles.',
    { themeId: z.enum(THEME_IDS) },
    async ({ themeId }, context) => (await send(context, { type: 'ApplyTheme', themeId })).theme,
  ),

  set_published: tool(
    'overwrites',
    'Publish the page, or make it a private draft.',
    { isPublished: z.boolean() },
    async (changes, context) => {
      const { isPublished, url } = await send(context, { type: 'UpdatePage', changes });
      return { isPublished, url };
    },
  ),

  restore_version: tool(
    'overwrites',
    'Bring back the profile, links and design of a version from get_history. The username and publish state stay.',
    fieldsOf(RestoreRequest),
    ({ version }, { commands, holder }) => commands.execute(new RestoreVersion(holder, version)),
  ),
};

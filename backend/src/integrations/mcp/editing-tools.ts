import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { LINK_DISPLAYS } from '../../../../domain/blocks/link';
import { linkIn } from '../../../../domain/page/page-view';
import { PLATFORM_IDS } from '../../../../domain/page/platforms';
import { PLAYER_NAMES } from '../../../../domain/page/players';
import { THEME_IDS } from '../../../../domain/theme/themes';
import { RestoreVersion } from '../../pages/history/restore-version';
import { send, tool, type Tool } from './tool';

const linkId = z.string().describe('From get_page');
const url = z.string().describe('A web address, an e-mail address or a phone number');
const list = z.enum(['links', 'socialLinks']).default('links');
const linkOptions = {
  description: z.string().optional(),
  isActive: z.boolean().optional().describe('False hides it from visitors'),
  isPinned: z.boolean().optional().describe('Auto-sort leaves a pinned link where it is'),
  icon: z.string().optional().describe('One emoji'),
  display: z.enum(LINK_DISPLAYS).optional().describe(`A player needs an address on one of ${PLAYER_NAMES}`),
  scheduling: z
    .strictObject({ start: z.string().optional(), end: z.string().optional(), timezone: z.string() })
    .nullable()
    .optional()
    .describe('When it shows: times like 2025-06-01T18:00 in an IANA time zone. Null means always.'),
};

export const EDITING_TOOLS: Record<string, Tool> = {
  add_link: tool(
    'adds',
    'Add a link at the end.',
    { title: z.string(), url, ...linkOptions },
    async (fields, context) => {
      const link = { ...fields, id: randomUUID() };
      return linkIn((await send(context, { type: 'AddLink', link })).links, link.id);
    },
  ),

  add_heading: tool('adds', 'Add a section heading at the end.', { title: z.string() }, async ({ title }, context) => {
    const link = { title, id: randomUUID(), type: 'heading' as const };
    return linkIn((await send(context, { type: 'AddLink', link })).links, link.id);
  }),

  update_link: tool(
    'overwrites',
    'Edit a link. Fields that are left out stay as they are.',
    { linkId, title: z.string().optional(), url: url.optional(), ...linkOptions },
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
    { platform: z.enum(PLATFORM_IDS), username: z.string().describe("A handle, or the profile's address") },
    async (fields, context) => {
      const link = { ...fields, id: randomUUID() };
      return linkIn((await send(context, { type: 'AddSocialLink', link })).socialLinks, link.id);
    },
  ),

  update_profile: tool(
    'overwrites',
    'Change the display name or the bio.',
    { displayName: z.string().optional(), bio: z.string().optional().describe('At most 160 characters') },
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
    { version: z.int().min(1) },
    ({ version }, { commands, holder }) => commands.execute(new RestoreVersion(holder, version)),
  ),
};

import type { GroupLayout } from '@domain/blocks/kinds/group';
import type { LinkDisplay } from '@domain/blocks/kinds/link';
import { isRecord } from '@domain/fields';
import { checkEntryCount, type Incoming, nothingIncoming, unreadable } from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import { msg } from '@domain/messages/import.generated';
import { playerFor } from '@domain/page/players';
import { type Loose, looseOf, parseJson, rowsOf, textOf } from './loose-json';
import { walkWhole } from './walk-whole';

const MAX_GROUP_DEPTH = 100;
const MAX_GATE_DEPTH = 5;

/** Gives undefined for any other web page. */
export function readLinktreePage(html: string): Incoming | undefined {
  if (!html.includes('__NEXT_DATA__')) return undefined;
  let json = '';
  let isInside = false;
  walkWhole(html, {
    open: (name, { id }) => void (isInside = name === 'script' && id === '__NEXT_DATA__'),
    text: (text) => void (isInside && (json += text)),
    close: () => void (isInside = false),
  });
  const data = json ? parseJson(json) : undefined;
  // Many other sites are built with Next.js too.
  const { account, links, statusCode } = propsOf(data);
  const hasLinks = rowsOf(links, 'position').some((row) => 'url' in row);
  return hasLinks || statusCode !== undefined || (isRecord(account) && (links ?? account.links))
    ? readLinktreeData(data)
    : undefined;
}

const propsOf = (data: unknown) => looseOf(looseOf(looseOf(data).props).pageProps);

export function readLinktreeData(data: unknown): Incoming {
  const props = propsOf(data);
  if (!isRecord(props.account) && props.statusCode !== undefined) {
    throw unreadable(msg.errorPage({ status: textOf(props.statusCode) }));
  }
  const account = looseOf(props.account);
  const listOf = (name: string) =>
    [props, account].map((holder) => rowsOf(holder[name], 'position')).find((rows) => rows.length > 0) ?? [];
  if (!isRecord(props.account) && !Array.isArray(props.links)) throw unreadable(msg.notLinktree());

  const incoming: Incoming = {
    ...nothingIncoming('linktree'),
    profile: {
      displayName: textOf(props.pageTitle) || textOf(account.pageTitle),
      bio: textOf(props.description) || textOf(account.description),
      picture: [account.profilePictureUrl, account.customAvatar, props.profilePictureUrl].map(webAddress).find(Boolean),
    },
    socialLinks: listOf('socialLinks').map(({ type, url }) => ({ platform: textOf(type), url: textOf(url) })),
  };
  addLinks(listOf('links'), incoming);
  return incoming;
}

function addLinks(rows: Loose[], incoming: Incoming): void {
  // A group's links are either inside it, or beside it and naming it as their parent.
  const groups = new Map(
    rows.filter((row) => row.type === 'GROUP' && textOf(row.id)).map((row) => [textOf(row.id), [] as Loose[]]),
  );
  const topLevel = rows.filter((row) => row.type === 'GROUP' || !groups.get(textOf(looseOf(row.parent).id))?.push(row));

  const add = (row: Loose, isInGated: boolean, depth: number, group?: string) => {
    const [title, url, type] = [textOf(row.title), textOf(row.url), textOf(row.type)];
    const isGated = isInGated || row.locked === true || isSet(looseOf(row.rules).gate, 0);
    const nested = rowsOf(row.childLinks, 'position');
    const nestedIds = new Set(nested.map(({ id }) => id));
    const beside = depth > 0 ? [] : (groups.get(textOf(row.id)) ?? []);
    const children = [...nested, ...beside.filter(({ id }) => !nestedIds.has(id))];
    const common = {
      title,
      isActive: !isGated,
      remark: isGated ? msg.hiddenAsGated() : undefined,
    };

    // Groups do not nest here, so an inner one's links join the outer.
    const key = !url && children.length > 0 && !group ? `group ${incoming.links.length}` : undefined;
    if (key) {
      const fields = { title, layout: layoutOf(row), isActive: !isGated };
      incoming.links.push({ kind: 'group', key, fields, remark: common.remark });
    } else if (type === 'HEADER' || (!url && (type === 'GROUP' || children.length > 0)))
      incoming.links.push({ ...common, type: 'heading' });
    else if (url)
      incoming.links.push({ ...common, url, group, thumbnail: webAddress(row.thumbnail), display: displayOf(row) });
    else
      incoming.skipped.push({
        entry: excerpt(title || type),
        reason: isGated ? msg.gatedWithoutAddress() : msg.blockWithoutAddress(),
      });
    checkEntryCount(incoming.links.length + incoming.skipped.length);
    if (depth > MAX_GROUP_DEPTH) throw unreadable(msg.groupsTooDeep());
    for (const child of children) add(child, isGated, depth + 1, key ?? group);
  };
  for (const row of topLevel) add(row, false, 0);
}

/** Ungated links have a gate too, whose every field is empty. */
function isSet(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null || depth > MAX_GATE_DEPTH) return Boolean(value);
  return Object.entries(value).some(
    ([name, inner]) => name !== '__typename' && (isSet(inner, depth + 1) || isRecord(inner)),
  );
}

function displayOf({ type, url, layoutOption }: Loose): LinkDisplay {
  if (/^(YOUTUBE|SPOTIFY|SOUNDCLOUD|VIMEO|APPLE_MUSIC|VIDEO|MUSIC)/.test(textOf(type)) && playerFor(textOf(url)))
    return 'player';
  return textOf(layoutOption).toLowerCase() === 'featured' ? 'featured' : 'button';
}

function layoutOf({ layoutOption, context }: Loose): GroupLayout {
  const named = textOf(layoutOption ?? looseOf(context).layoutOption).toLowerCase();
  return named === 'grid' || named === 'carousel' ? named : 'list';
}

const webAddress = (value: unknown) => (/^https?:\/\//i.test(textOf(value)) ? textOf(value) : undefined);

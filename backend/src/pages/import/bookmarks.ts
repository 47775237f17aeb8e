import {
  checkEntryCount,
  nothingIncoming,
  unreadable,
  type Incoming,
  type IncomingLink,
} from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import { msg } from '@domain/messages/import.generated';
import { looseOf, rowsOf, textOf, type Loose } from './loose-json';
import { walkWhole } from './walk-whole';

const MAX_DEPTH = 100;
const MAX_TEXT_LENGTH = 5000;

interface Folder {
  title: string;
  description: string;
  links: IncomingLink[];
  folders: Folder[];
}

const newFolder = (title = ''): Folder => ({ title, description: '', links: [], folders: [] });

/** A heading holds all that follows it, so a folder's own links come before its folders, and loose links first of all. */
function toIncoming(root: Folder): Incoming {
  const incoming = { ...nothingIncoming('bookmarks'), links: [...root.links] };
  const add = ({ title, description, links, folders }: Folder) => {
    if (links.length > 0) incoming.links.push({ type: 'heading', title, description }, ...links);
    else incoming.skipped.push({ entry: excerpt(title, description), reason: msg.emptyFolder() });
    folders.forEach(add);
  };
  root.folders.forEach(add);
  return incoming;
}

/** Firefox's backup, or the Bookmarks file of Chrome and its relatives. */
export function readJsonBookmarks(data: Loose): Incoming {
  const root = newFolder();
  let count = 0;
  const add = (row: Loose, parent: Folder, depth: number) => {
    if (depth > MAX_DEPTH) throw unreadable(msg.foldersTooDeep());
    checkEntryCount(++count);
    const [title, url] = [textOf(row.title ?? row.name), textOf(row.uri ?? row.url)];
    if (url) return void parent.links.push({ title, url });
    // The topmost folders are the browser's own, such as its toolbar. A separator has no title.
    const folder = depth > 0 && title ? newFolder(title) : parent;
    if (folder !== parent) parent.folders.push(folder);
    for (const child of rowsOf(row.children, 'index')) add(child, folder, depth + 1);
  };
  for (const row of rowsOf(data.children ?? Object.values(looseOf(data.roots)), 'index')) add(row, root, 0);
  return toIncoming(root);
}

/** Some exporters leave out the doctype, but keep the stray paragraph that opens each list, or the date of each link. */
export const isHtmlBookmarks = (html: string) =>
  /<!DOCTYPE NETSCAPE-Bookmark|<dl>\s*<p>\s*<dt>|<a\s[^<>]{0,5000}\s(add_date|time_added)=/i.test(
    html.slice(0, 20_000),
  );

/** What browsers export: a `DL` for each folder, after the `H3` that names it, and a `DD` after whatever it describes. */
export function readHtmlBookmarks(html: string): Incoming {
  const root = newFolder();
  const parents: Folder[] = [];
  let [folder, next] = [root, root];
  let last: Partial<Record<'title' | 'description', string>> = {};
  let field: keyof typeof last | undefined;
  let count = 0;

  // Its paragraphs are never closed, so each folder would seem to be inside the one before it.
  walkWhole(html.replace(/<p>/gi, ' '), {
    open(tag, attributes) {
      if (tag === 'a' || tag === 'h3') checkEntryCount(++count);
      if (tag === 'a') {
        // That is how bookmarking services mark a bookmark that is not for others.
        const isPrivate = attributes.private === '1';
        const remark = isPrivate ? msg.hiddenAsPrivate() : undefined;
        const link = { url: attributes.href ?? '', title: '', isActive: !isPrivate, remark };
        folder.links.push(link);
        [last, field] = [link, 'title'];
      } else if (tag === 'h3') {
        // A browser's own folders, such as its toolbar, are no sections.
        const isBrowsers = Object.keys(attributes).some((name) => name.endsWith('_folder'));
        next = isBrowsers ? folder : newFolder();
        if (!isBrowsers) folder.folders.push(next);
        [last, field] = [isBrowsers ? {} : next, 'title'];
      } else if (tag === 'dl') {
        parents.push(folder);
        [folder, field] = [next, undefined];
      } else if (tag === 'dd') field = 'description';
      else if (tag === 'br' && field) last[field] = `${last[field] ?? ''} `;
    },
    text(text) {
      if (field) last[field] = ((last[field] ?? '') + text.slice(0, MAX_TEXT_LENGTH)).slice(0, MAX_TEXT_LENGTH);
    },
    close(tag) {
      if (tag === 'dl') folder = next = parents.pop() ?? root;
      if (tag === 'a' || tag === 'h3' || tag === 'dd') field = undefined;
    },
  });
  return toIncoming(root);
}

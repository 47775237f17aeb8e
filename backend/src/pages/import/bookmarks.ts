import { nothingIncoming, type Incoming, type IncomingLink } from '../../../../domain/import/incoming';
import { looseOf, rowsOf, textOf, type Loose } from './loose-json';

const MAX_DEPTH = 20;

/** Firefox's backup, or the Bookmarks file of Chrome and its relatives. What browsers export as HTML is a web page. */
export function readJsonBookmarks(data: Loose): Incoming {
  const roots = rowsOf(data.children ?? Object.values(looseOf(data.roots)), 'index');
  return { ...nothingIncoming('bookmarks'), links: roots.flatMap((root) => linksIn(root, 0)) };
}

const titleOf = ({ title, name }: Loose) => textOf(title ?? name);

/** A folder's own links come first, so that none stands under another folder's heading. */
function linksIn(folder: Loose, depth: number): IncomingLink[] {
  const children = depth < MAX_DEPTH ? rowsOf(folder.children, 'index') : [];
  const own: IncomingLink[] = children
    .map((child) => ({ title: titleOf(child), url: textOf(child.uri ?? child.url) }))
    .filter(({ url }) => url);
  // The topmost folders are the browser's own, such as its toolbar.
  if (depth > 0 && own.length > 0) own.unshift({ title: titleOf(folder), type: 'heading' });
  return own.concat(children.flatMap((child) => linksIn(child, depth + 1)));
}

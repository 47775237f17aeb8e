import { unreadable, type Incoming } from '../../../domain/import/incoming';
import { decodeText } from './decode-text';
import { readLinkLines } from './link-lines';
import { readLinkStack } from './linkstack';
import { readLinktreeData, readLinktreePage } from './linktree';
import { looseOf, rowsOf } from './loose-json';
import { readOwnExport, unpackExport } from './own-export';
import { readTable } from './table';

/** Tells the kind of file from its content, never from its name. */
export function readImportFile(file: Buffer): Incoming {
  const incoming = read(file);
  if (incoming.links.length + incoming.socialLinks.length === 0 && !incoming.profile.displayName)
    throw unreadable('No links were found in that file');
  return incoming;
}

function read(file: Buffer): Incoming {
  if (file.toString('latin1', 0, 4) === 'PK\x03\x04') {
    const { page, files } = unpackExport(file);
    return readOwnExport(looseOf(parseJson(decodeText(Buffer.from(page)))), files);
  }
  const text = decodeText(file);
  const start = text.trimStart().slice(0, 100);
  if (!start) throw unreadable('That file is empty');
  if (/^<(?!https?:|mailto:)[!?a-z]/i.test(start)) return readLinktreePage(text);
  if (/^(\{|\[\s*[{["\]])/.test(start)) return readJson(text);
  return readTable(text) ?? readLinkLines(text);
}

function readJson(text: string): Incoming {
  if (/^\s*\{.{0,200}"stream":\s*"(page|traffic)-/.test(text)) {
    throw unreadable('That is an export of events. Import the ZIP from Download My Data, or the page.json inside it.');
  }
  const data = looseOf(parseJson(text));
  if ('props' in data) return readLinktreeData(data);
  if (Array.isArray(data.links) && Array.isArray(data.socialLinks)) return readOwnExport(data);
  if ('littlelink_name' in data || rowsOf(data.links, 'order').some((row) => 'button_id' in row || 'link' in row))
    return readLinkStack(data);
  throw unreadable('That JSON file is not an export from LinkStack or Linkfold, or it has no links');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw unreadable('That file starts like JSON, but is cut off or damaged');
  }
}

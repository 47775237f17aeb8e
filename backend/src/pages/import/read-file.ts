import { fileTypeFromBuffer, type FileTypeResult } from 'file-type/core';
import { unreadable, type Incoming } from '@domain/import/incoming';
import type { Questions } from '@domain/import/questions';
import { isHtmlBookmarks, readHtmlBookmarks, readJsonBookmarks } from './bookmarks';
import { parseCsv } from './csv';
import { textOfFile } from './file-text';
import { readLinkLines } from './link-lines';
import { readLinkStack } from './linkstack';
import { readLinktreeData, readLinktreePage } from './linktree';
import { looseOf, parseJson, rowsOf } from './loose-json';
import { readExportZip, readOwnExport } from './own-export';
import { readTable } from './table';
import { readWebPage } from './web-page';
import { readWorkbook } from './workbook';
import { namesInZip } from './zip';

const SAVE_AS_SHEET = 'a spreadsheet or document of a kind that Linkfold cannot open. Save it as .xlsx or CSV first';
/** A comment above it makes it invalid, but no list of lines. */
const JSON_START = /^((\/\/|\/\*|#).*\s+)?(\{|\[\s*([{["]|\]\s*$))/;
const WEB_ARCHIVE = /^(bplist|From: <Saved by|MIME-Version:)/;

/** Tells the kind of file from its content, never from its name. A workbook's dates are written in `language`. */
export async function readImportFile(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  const incoming = await read(file, questions, language);
  if (incoming.links.length + incoming.socialLinks.length === 0 && !incoming.profile.displayName)
    throw unreadable('No links were found in that file');
  return incoming;
}

async function read(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  // The signature is enough, and with no more of a ZIP file it unpacks nothing.
  const kind = await fileTypeFromBuffer(file.subarray(0, 29));
  if (kind?.ext === 'zip') return readZip(file, questions, language);

  const text = textOfFile(file, questions);
  const start = text.trimStart().slice(0, 100);
  if (WEB_ARCHIVE.test(start))
    throw cannotImport('a web archive. Save the page as "Webpage, HTML only" or "Page Source" instead');
  // Text can start like another kind of file: "BMW" has the signature of a bitmap.
  if (text.includes('\0') || kind?.ext === 'pdf' || kind?.ext === 'rtf') throw cannotImport(describe(kind));
  if (!start) throw unreadable('That file is empty');
  if (/^<(?!https?:|mailto:)[!?a-z]/i.test(start)) return readHtml(text, questions);
  if (JSON_START.test(start)) return readJson(text);
  const table = parseCsv(text);
  return table ? readTable(table, questions) : readLinkLines(text);
}

async function readZip(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  const names = namesInZip(file);
  if (names.includes('xl/workbook.xml')) return readTable(await readWorkbook(file, questions, language), questions);
  if (names.some((name) => /^(xl\/|word\/|content\.xml$|Index\/)/.test(name))) throw cannotImport(SAVE_AS_SHEET);
  return readExportZip(file, questions);
}

function readHtml(html: string, questions: Questions): Incoming {
  return isHtmlBookmarks(html) ? readHtmlBookmarks(html) : (readLinktreePage(html) ?? readWebPage(html, questions));
}

function readJson(text: string): Incoming {
  if (/^\s*\{.{0,200}"stream":\s*"(page|traffic)-/.test(text)) {
    throw unreadable('That is an export of events. Import the ZIP from Download My Data, or the page.json inside it.');
  }
  const data = looseOf(parseJson(text));
  if ('props' in data) return readLinktreeData(data);
  if ('roots' in data || data.root === 'placesRoot') return readJsonBookmarks(data);
  if (Array.isArray(data.links) && Array.isArray(data.socialLinks)) return readOwnExport(data);
  if ('littlelink_name' in data || rowsOf(data.links, 'order').some((row) => 'button_id' in row || 'link' in row))
    return readLinkStack(data);
  throw unreadable('That JSON file is not an export from LinkStack, Linkfold or a browser, or it has no links');
}

const cannotImport = (what: string) => unreadable(`That file cannot be imported: it is ${what}.`);

function describe(kind: FileTypeResult | undefined): string {
  if (kind?.ext === 'pdf') return 'a PDF document';
  if (kind?.ext === 'rtf') return 'a rich-text document. Save it as plain text first';
  if (kind?.ext === 'cfb') return `${SAVE_AS_SHEET}, without a password`;
  if (/^(image|video)\//.test(kind?.mime ?? '')) return 'a picture or video';
  if (/^(gz|tar\.gz|bz2|xz|zst|7z|rar)$/.test(kind?.ext ?? '')) return 'a compressed file. Unpack it first';
  return 'not text, or damaged: it has NUL bytes in it';
}

import { fileTypeFromBuffer, type FileTypeResult } from 'file-type/core';
import { unreadable, type Incoming } from '@domain/import/incoming';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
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

/** A comment above it makes it invalid, but no list of lines. */
const JSON_START = /^((\/\/|\/\*|#).*\s+)?(\{|\[\s*([{["]|\]\s*$))/;
const WEB_ARCHIVE = /^(bplist|From: <Saved by|MIME-Version:)/;

/** Tells the kind of file from its content, never from its name. A workbook's dates are written in `language`. */
export async function readImportFile(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  const incoming = await read(file, questions, language);
  if (incoming.links.length + incoming.socialLinks.length === 0 && !incoming.profile.displayName)
    throw unreadable(msg.noLinks());
  return incoming;
}

async function read(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  // The signature is enough, and with no more of a ZIP file it unpacks nothing.
  const kind = await fileTypeFromBuffer(file.subarray(0, 29));
  if (kind?.ext === 'zip') return readZip(file, questions, language);

  const text = textOfFile(file, questions);
  const start = text.trimStart().slice(0, 100);
  if (WEB_ARCHIVE.test(start)) throw cannotImport('webArchive');
  // Text can start like another kind of file: "BMW" has the signature of a bitmap.
  if (text.includes('\0') || kind?.ext === 'pdf' || kind?.ext === 'rtf') throw cannotImport(familyOf(kind));
  if (!start) throw unreadable(ruleMsg.fileEmpty());
  if (/^<(?!https?:|mailto:)[!?a-z]/i.test(start)) return readHtml(text, questions);
  if (JSON_START.test(start)) return readJson(text);
  const table = parseCsv(text);
  return table ? readTable(table, questions) : readLinkLines(text);
}

async function readZip(file: Buffer, questions: Questions, language: string): Promise<Incoming> {
  const names = namesInZip(file);
  if (names.includes('xl/workbook.xml')) return readTable(await readWorkbook(file, questions, language), questions);
  if (names.some((name) => /^(xl\/|word\/|content\.xml$|Index\/)/.test(name))) throw cannotImport('office');
  return readExportZip(file, questions);
}

function readHtml(html: string, questions: Questions): Incoming {
  return isHtmlBookmarks(html) ? readHtmlBookmarks(html) : (readLinktreePage(html) ?? readWebPage(html, questions));
}

function readJson(text: string): Incoming {
  if (/^\s*\{.{0,200}"stream":\s*"(page|traffic)-/.test(text)) {
    throw unreadable(msg.eventsExport());
  }
  const data = looseOf(parseJson(text));
  if ('props' in data) return readLinktreeData(data);
  if ('roots' in data || data.root === 'placesRoot') return readJsonBookmarks(data);
  if (Array.isArray(data.links) && Array.isArray(data.socialLinks)) return readOwnExport(data);
  if ('littlelink_name' in data || rowsOf(data.links, 'order').some((row) => 'button_id' in row || 'link' in row))
    return readLinkStack(data);
  throw unreadable(msg.jsonUnknown());
}

const cannotImport = (kind: string) => unreadable(msg.wrongKind({ kind }));

function familyOf({ ext = '', mime = '' }: Partial<FileTypeResult> = {}): string {
  if (/^(image|video)\//.test(mime)) return 'media';
  return /^(gz|tar\.gz|bz2|xz|zst|7z|rar)$/.test(ext) ? 'compressed' : ext;
}

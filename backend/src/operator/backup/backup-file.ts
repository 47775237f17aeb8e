import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';
import { readLines } from '@backend/analytics/events/read-lines';
import { checkFormat } from '@backend/platform/data-format';
import { OperatorError } from '@backend/platform/operator-error';
import { STORE_NAMES, type StoredDocument, STORES } from '@backend/platform/stores';
import { backupUpgrader } from '@backend/platform/upgrade-format-1';
import type { EventLine } from '@domain/log/event-line';
import { msg as communityMsg } from '@domain/messages/community.generated';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { invalid, Refusal } from '@domain/refusal';
import { AGE_SIGNATURE, decrypted } from './encryption';

// A backup is gzipped NDJSON: a header, the events, the documents, and a count of both. It may be encrypted whole.

/** A MongoDB document has up to 16 MB, and JSON may spell a byte with six characters. */
const MAX_LINE_LENGTH = 128 * 1024 * 1024;

export const BACKED_UP = STORE_NAMES.filter((name) => STORES[name].backUp !== false);

export interface Header {
  linkfoldBackup: string;
  format: number;
  createdAt: string;
}

export interface BackupFile {
  path: string;
  /** Private keys, for one that is encrypted. */
  keys?: string[];
}

type Entry = { event: EventLine } | StoredDocument;

type Line = Header | Entry | { entries: number };

export function toLine(line: Line): string {
  return `${JSON.stringify('document' in line ? { ...line, document: BSON.EJSON.serialize(line.document) } : line)}\n`;
}

/** Throws, at the latest after the last entry, unless the file is whole. */
export async function* readBackup(
  { path, keys }: BackupFile,
  onHeader: (header: Header) => void = () => undefined,
): AsyncIterable<Entry> {
  let header: Header | undefined;
  let entries = 0;
  let isWhole = false;
  const upgrade = backupUpgrader();
  const refuse = (reason: Message) => invalid('backup_invalid', reason);

  try {
    const unpacked = pipeline(await unlocked({ path, keys }), createGunzip(), () => undefined);
    for await (const { text } of readLines(unpacked, MAX_LINE_LENGTH)) {
      if (text === '') continue;
      const line = JSON.parse(text) as Line;
      if (!header) {
        if (!('linkfoldBackup' in line)) break;
        checkFormat(line.format, path);
        onHeader((header = line));
      } else if ('entries' in line) isWhole = line.entries === entries;
      else {
        isWhole = false;
        entries++;
        if ('event' in line) yield line;
        else if ('collection' in line && BACKED_UP.includes(line.collection)) {
          const stored = { ...line, document: BSON.EJSON.deserialize(line.document) as Document };
          yield* header.format === 1 ? upgrade(stored) : [stored];
        } else break;
      }
    }
  } catch (error) {
    if (error instanceof OperatorError || (error instanceof Refusal && error.code === 'backup_key_wrong')) throw error;
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall && !(error instanceof Refusal)) throw refuse(msg.backupUnreadable({ path, code: String(code) }));
    if (code === 'Z_BUF_ERROR') throw refuse(msg.backupCutShort({ path }));
    isWhole = false;
  }
  if (!header) throw refuse(msg.notABackup({ path }));
  if (!isWhole) throw refuse(msg.backupDamaged({ path }));
}

async function unlocked({ path, keys }: BackupFile): Promise<AsyncIterable<Uint8Array>> {
  const isEncrypted = (await textOf(createReadStream(path, { end: AGE_SIGNATURE.length - 1 }))) === AGE_SIGNATURE;
  if (!isEncrypted) return createReadStream(path);
  if (!keys) throw invalid('backup_key_wrong', communityMsg.backupNeedsKey({ path }));
  return decrypted(createReadStream(path), keys);
}

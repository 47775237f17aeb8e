import { unzipSync, type Unzipped } from 'fflate';
import { unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';

const MAX_ENTRIES = 10_000;

/** Unpacks the entries that are wanted. None takes more memory than the size that it states. */
export function unzip(zip: Buffer, isWanted: (name: string, bytes: number) => boolean): Unzipped {
  let count = 0;
  try {
    return unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (++count > MAX_ENTRIES) throw new RangeError();
        return isWanted(name, Math.max(size, originalSize));
      },
    });
  } catch {
    throw unreadable(count > MAX_ENTRIES ? msg.zipTooManyFiles() : msg.zipDamaged());
  }
}

export function namesInZip(zip: Buffer): string[] {
  const names: string[] = [];
  unzip(zip, (name) => {
    names.push(name);
    return false;
  });
  return names;
}

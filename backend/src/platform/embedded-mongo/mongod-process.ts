import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { totalmem } from 'node:os';
import type { MongodFiles, MongodState } from './mongod-files';
import { mongodEnvironment } from './mongod-platform';

const MAX_LOG_BYTES = 10 * 1024 * 1024;

export interface MongodProcess {
  /** Set once it has ended. `isLocked` means that another mongod has these files open. */
  failure?: { isLocked: boolean; reason: string };
}

export function spawnMongod(binary: string, files: MongodFiles, state: MongodState): MongodProcess {
  files.writeKeyFile(state);
  const logStart = rotateIfLarge(files.logFile);
  const output = openSync(files.logFile, 'a', 0o600);
  const options = {
    dbpath: files.dbPath,
    bind_ip: '127.0.0.1',
    port: state.port,
    replSet: state.replicaSet,
    keyFile: files.keyFile,
    wiredTigerCacheSizeGB: cacheSizeGb(),
    // Events take two fifths less room than under Snappy. Higher levels cost time and save no more.
    wiredTigerCollectionBlockCompressor: 'zstd',
    zstdDefaultCompressionLevel: 1,
    oplogSize: 256,
    slowms: 5000,
  };
  const parameters = {
    transactionLifetimeLimitSeconds: 10,
    diagnosticDataCollectionEnabled: false,
    // The default of 500 would stop a start on a small disk, though our indexes are built on empty collections.
    indexBuildMinAvailableDiskSpaceMB: 20,
  };
  const args = [
    ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ...Object.entries(parameters).flatMap(([name, value]) => ['--setParameter', `${name}=${value}`]),
    ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
    '--quiet',
  ];
  // Detached, so that Ctrl+C reaches Linkfold alone, which then stops it after the last write.
  const child = spawn(binary, args, {
    env: mongodEnvironment(),
    detached: true,
    windowsHide: true,
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  child.unref();

  const mongod: MongodProcess = {};
  child.once('error', (error) => (mongod.failure = { isLocked: false, reason: error.message }));
  child.once('exit', (code, signal) => {
    const written = existsSync(files.logFile) ? readFileSync(files.logFile).subarray(logStart).toString() : '';
    const reason = `it ended with ${signal ?? `code ${code}`}. The cause is at the end of ${files.logFile}`;
    mongod.failure = { isLocked: /DBPathInUse|Address already in use/.test(written), reason };
  });
  return mongod;
}

/** mongod starts evicting when a twentieth of its cache is unsaved, which under heavy tracking costs more than the writes. */
function cacheSizeGb(): string {
  const memoryGb = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 30;
  return Math.min(Math.max(memoryGb / 5, 0.25), 4).toFixed(2);
}

/** Gives the size of the log that is then in place. */
function rotateIfLarge(logFile: string): number {
  const size = statSync(logFile, { throwIfNoEntry: false })?.size ?? 0;
  if (size <= MAX_LOG_BYTES) return size;
  renameSync(logFile, `${logFile}.old`);
  return 0;
}

import { execFile } from 'node:child_process';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { OperatorError } from '../operator-error';
import { missingBuild, mongodEnvironment, PROCESSOR_TOO_OLD } from './mongod-platform';

const run = promisify(execFile);

/** Data files open only in the series that wrote them, or the next one. */
const SERIES = '8.0';
const DOWNLOADED_RELEASE = '8.0.23';

const cacheDir = () => join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'linkfold');
const condaPrefix = () => join(cacheDir(), `mongodb-${SERIES}`);
const fromCondaCache = () => join(condaPrefix(), process.platform === 'win32' ? 'Library/bin' : 'bin', 'mongod');

/** Finds a mongod, or installs one into the user's cache. conda-forge's is a debug build, so any other found comes first. */
export async function findMongod(configured: string | undefined, say: (message: string) => void): Promise<string> {
  if (configured) {
    if (await isUsable(configured)) return configured;
    throw new OperatorError(`MONGOD_BINARY must be the path of a mongod ${SERIES}, and ${configured} is not.`);
  }
  for (const candidate of ['mongod', ...(await downloaded()), fromCondaCache()]) {
    if (await isUsable(candidate)) return candidate;
  }

  const failures: string[] = [];
  for (const install of [installFromConda, download]) {
    try {
      const binary = await install(say);
      if (binary && (await isUsable(binary))) return binary;
      if (binary) failures.push(`${binary} does not run on this machine`);
    } catch (error) {
      if (error instanceof OperatorError) throw error;
      failures.push((error as Error).message.trim());
    }
  }
  throw new OperatorError(
    `Linkfold needs MongoDB ${SERIES} and could not install it. Put its mongod on your PATH, or install micromamba ` +
      `and start again, or set MONGODB_URL to a replica set.\n${failures.join('\n')}`,
  );
}

async function downloaded(): Promise<string[]> {
  const names = await readdir(cacheDir()).catch(() => []);
  return names.filter((name) => name.startsWith('mongod-')).map((name) => join(cacheDir(), name));
}

async function isUsable(binary: string): Promise<boolean> {
  return (await versionOf(binary))?.includes(`db version v${SERIES}.`) ?? false;
}

async function versionOf(program: string): Promise<string | undefined> {
  try {
    return (await run(program, ['--version'], { env: mongodEnvironment() })).stdout;
  } catch (error) {
    if ((error as { signal?: string }).signal === 'SIGILL') throw new OperatorError(PROCESSOR_TOO_OLD);
    return undefined;
  }
}

async function installFromConda(say: (message: string) => void): Promise<string | undefined> {
  for (const tool of ['micromamba', 'mamba', 'conda']) {
    if ((await versionOf(tool)) === undefined) continue;
    say(
      `Installing MongoDB ${SERIES} from conda-forge into ${condaPrefix()}. This happens once. ` +
        `It is a debug build: for more speed, put MongoDB's own mongod ${SERIES} on your PATH.`,
    );
    await rm(condaPrefix(), { recursive: true, force: true });
    await mkdir(cacheDir(), { recursive: true });
    const source = ['--override-channels', '--channel', 'conda-forge', `mongodb=${SERIES}`];
    await run(tool, ['create', '--yes', '--quiet', '--prefix', condaPrefix(), ...source], { maxBuffer: Infinity });
    return fromCondaCache();
  }
  return undefined;
}

async function download(say: (message: string) => void): Promise<string> {
  const missing = missingBuild();
  if (missing) throw new Error(`MongoDB has no build for ${missing}.`);
  const { DryMongoBinary, MongoBinary } = await import('mongodb-memory-server-core');
  const options = { version: DOWNLOADED_RELEASE, downloadDir: cacheDir() };
  const cached = await DryMongoBinary.locateBinary(options);
  if (cached) return cached;
  say(`Downloading MongoDB ${DOWNLOADED_RELEASE} into ${cacheDir()}. This happens once.`);
  return MongoBinary.getPath(options);
}

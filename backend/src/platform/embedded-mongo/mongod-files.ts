import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import { newSecret } from '../secrets';

export interface MongodState {
  port: number;
  replicaSet: string;
  password: string;
}

/** Below the ports that systems hand to outgoing connections, so that it is likely to stay free. */
export const randomPort = () => randomInt(20_000, 27_000);

const stateFileIn = (dataDir: string) => join(dataDir, 'mongod.json');

/** What the embedded MongoDB keeps under DATA_DIR. */
export class MongodFiles {
  readonly dbPath: string;
  readonly keyFile: string;
  readonly logFile: string;
  private readonly stateFile: string;

  static existIn(dataDir: string): boolean {
    return existsSync(stateFileIn(dataDir));
  }

  constructor(dataDir: string) {
    this.stateFile = stateFileIn(dataDir);
    this.keyFile = join(dataDir, 'mongod.key');
    this.logFile = join(dataDir, 'mongod.log');
    try {
      mkdirSync(join(dataDir, 'mongodb'), { recursive: true, mode: 0o700 });
      this.dbPath = realpathSync(join(dataDir, 'mongodb'));
      if (!existsSync(this.stateFile)) this.createState();
    } catch (error) {
      if (error instanceof OperatorError) throw error;
      throw new OperatorError(`DATA_DIR ${dataDir} cannot be written to (${(error as NodeJS.ErrnoException).code}).`);
    }
  }

  readState(): MongodState {
    try {
      return JSON.parse(readFileSync(this.stateFile, 'utf8')) as MongodState;
    } catch (error) {
      throw new OperatorError(`${this.stateFile} cannot be read: ${(error as Error).message}`);
    }
  }

  saveState(state: MongodState): void {
    renameSync(this.draft(JSON.stringify(state)), this.stateFile);
  }

  /** Written afresh for each start, as mongod refuses a key file that a copy made readable to others. */
  writeKeyFile({ password }: MongodState): void {
    renameSync(this.draft(Buffer.from(password).toString('base64')), this.keyFile);
  }

  private createState(): void {
    if (existsSync(join(this.dbPath, 'WiredTiger')) && !existsSync(this.stateFile)) {
      throw new OperatorError(
        `${this.stateFile} is missing. It holds the database's password: restore it from a copy.`,
      );
    }
    const state = {
      port: randomPort(),
      replicaSet: `linkfold-${randomBytes(4).toString('hex')}`,
      password: newSecret(),
    };
    const draft = this.draft(JSON.stringify(state));
    try {
      // Unlike a rename, a link fails if another first start got there before this one.
      linkSync(draft, this.stateFile);
    } catch {
      if (!existsSync(this.stateFile)) renameSync(draft, this.stateFile);
    }
    rmSync(draft, { force: true });
  }

  private draft(content: string): string {
    const file = `${this.stateFile}.${randomUUID()}`;
    writeFileSync(file, content, { mode: 0o600, flush: true });
    return file;
  }
}

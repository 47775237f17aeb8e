declare module 'mongodb/lib/cmap/connection' {
  import { EventEmitter } from 'node:events';

  export class Connection extends EventEmitter {
    /** Set before `close` is emitted. */
    error: Error;
    writeCommand: (this: Connection, command: unknown, options: unknown) => Promise<void>;
  }
}

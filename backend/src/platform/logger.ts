import type { LoggerService } from '@nestjs/common';
import { pino, type Logger as Pino } from 'pino';
import type { Settings } from './settings';

interface Line {
  level: string;
  msg: string;
  err?: { stack?: string; message?: string };
}

/** One JSON object a line on stdout, or plain sentences on stderr for a person. */
export class Logger {
  private readonly pino: Pino;

  constructor(format: Settings['logFormat']) {
    const options = { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level: string) => ({ level }) } };
    this.pino = pino(options, format === 'json' ? process.stdout : { write: writeForPeople });
  }

  info(message: string, fields: object = {}): void {
    this.pino.info(fields, message);
  }

  warn(message: string, err?: unknown): void {
    this.pino.warn({ err }, message);
  }

  error(message: string, err?: unknown): void {
    this.pino.error({ err }, message);
  }

  /** Nest's own start-up chatter is left out. */
  forNest(): LoggerService {
    return {
      log: () => undefined,
      warn: (message: unknown) => this.warn(String(message)),
      error: (message: unknown) => this.error(String(message), message instanceof Error ? message : undefined),
    };
  }
}

function writeForPeople(json: string): void {
  const { level, msg, err } = JSON.parse(json) as Line;
  const detail = level === 'error' ? err?.stack : err?.message;
  process.stderr.write(`${level === 'info' ? '' : `${level}: `}${msg}${detail ? `: ${detail}` : ''}\n`);
}

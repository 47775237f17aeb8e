import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { acceptsConnections } from '@backend/platform/ports';
import { eventually } from './wait';

/** Starts someone else's server, and waits until it listens on `port`. */
export async function startProgram(name, args, port, env = {}) {
  const child = spawn(name, args, { env: { PATH: `${process.env.PATH}:/usr/sbin`, ...env } });
  const ended = once(child, 'exit');
  const program = { output: '', stop: async () => void (child.kill() && (await ended)) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (program.output += text));
  await eventually(async () => {
    if (!(await acceptsConnections(port))) throw new Error(`${name} did not start: ${program.output}`);
  });
  return program;
}

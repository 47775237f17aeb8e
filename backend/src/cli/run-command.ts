import { locationOf, openInstallation } from '../platform/installation';
import { Logger } from '../platform/logger';
import type { Settings } from '../platform/settings';
import { EXIT, type CommandContext, type Outcome } from './command';
import { Progress } from './progress';

/** For commands other than `start`. Their stdout is their result, so everything else goes to stderr. */
export async function runCommand(
  settings: Settings,
  work: (context: CommandContext) => Promise<Outcome>,
  { mayCreate = false } = {},
): Promise<Outcome> {
  const logger = new Logger('text');
  const progress = new Progress();
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  logger.info(`Using the installation at ${locationOf(settings)}`);
  const installation = await openInstallation(settings, logger, { mayCreate });
  try {
    return await work({ ...installation, signal: interruption.signal, progress });
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    const text = 'Interrupted. Nothing was harmed, and the command can be run again.';
    return {
      text,
      json: { error: { code: 'interrupted', message: text } },
      exitCode: EXIT.interrupted,
      toStderr: true,
    };
  } finally {
    progress.end();
    await installation.close();
  }
}

import { checkFitToServe } from '../platform/data-format';
import { waitOutFailover } from '../platform/failover';
import { locationOf, openInstallation } from '../platform/installation';
import { Logger } from '../platform/logger';
import { OperatorError } from '../platform/operator-error';
import { packageVersion } from '../platform/package-files';
import { portProblem } from '../platform/ports';
import type { Settings } from '../platform/settings';
import { closeServer, createServer } from './server';

/** Serves until SIGINT or SIGTERM, then finishes the requests under way and closes the stores. */
export async function serve(settings: Settings): Promise<void> {
  const logger = new Logger(settings.logFormat);
  await checkPort(settings);
  logger.info(`Using the installation at ${locationOf(settings)}`);

  const installation = await openInstallation(settings, logger, { mayCreate: true });
  const stopRequested = stopSignal();
  try {
    await waitOutFailover(logger, () => checkFitToServe(installation.db, installation.log));
    const server = await createServer(installation);
    try {
      await server.listen(settings.port, settings.host);
      announce(settings, logger);
      await stopRequested;
      logger.info('Stopping');
    } finally {
      await closeServer(server);
    }
  } finally {
    await installation.close();
  }
}

async function checkPort({ port, host }: Settings): Promise<void> {
  const problem = await portProblem(port, host);
  if (problem === 'EADDRINUSE') {
    throw new OperatorError(`Port ${port} is already in use. Stop the program that uses it, or set PORT to another.`);
  }
  if (problem === 'EACCES') throw new OperatorError(`This user may not listen on port ${port}. Set PORT to another.`);
  if (problem) throw new OperatorError(`HOST ${host} is not an address of this machine (${problem}).`);
}

function stopSignal(): Promise<unknown> {
  // The listeners stay: npm passes on a Ctrl+C that has already arrived, and the second must not kill.
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

function announce({ logFormat, publicUrl, host, port }: Settings, logger: Logger): void {
  const version = packageVersion();
  if (logFormat === 'json') return logger.info('Linkfold is ready', { version, url: publicUrl, host, port });
  console.log(`
  Linkfold ${version} is ready

  Open   ${publicUrl}
  API    ${publicUrl}/api/docs

  Press Ctrl+C to stop.
`);
}

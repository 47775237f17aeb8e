import cluster from 'node:cluster';
import { checkFitToServe } from '../platform/data-format';
import { waitOutFailover } from '../platform/failover';
import { type Installation, locationOf, openInstallation } from '../platform/installation';
import { Logger } from '../platform/logger';
import { OperatorError } from '../platform/operator-error';
import { packageVersion } from '../platform/package-files';
import { portProblem } from '../platform/ports';
import type { Settings } from '../platform/settings';
import { startWorkers } from './workers';

/** Serves until SIGINT or SIGTERM, then finishes the requests under way and closes the stores. */
export async function serve(settings: Settings): Promise<void> {
  const logger = new Logger(settings.logFormat);
  if (cluster.isPrimary) {
    await checkPort(settings);
    logger.info(`Using the installation at ${locationOf(settings)}`);
  }

  const installation = await openInstallation(settings, logger, { mayCreate: true });
  const stopRequested = stopSignal();
  try {
    await waitOutFailover(logger, () => checkFitToServe(installation.db, installation.log));
    // With workers, this process has upgraded the data before they start, and keeps an embedded MongoDB up.
    const isParent = cluster.isPrimary && settings.workers > 1;
    const stop = await (isParent ? startWorkers(settings.workers, logger) : listen(installation));
    if (cluster.isPrimary) announce(settings, logger);
    await stopRequested;
    if (cluster.isPrimary) logger.info('Stopping');
    await stop();
  } finally {
    await installation.close();
    cluster.worker?.disconnect();
  }
}

/** Gives the function that stops it. */
async function listen(installation: Installation): Promise<() => Promise<void>> {
  // Loaded only here, so that the workers' parent stays small.
  const { closeServer, createServer } = await import('./server');
  const server = await createServer(installation);
  try {
    await server.listen(installation.settings.port, installation.settings.host);
  } catch (error) {
    await closeServer(server);
    throw error;
  }
  return () => closeServer(server);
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

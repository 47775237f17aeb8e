import { locationOf, openInstallation, type Installation } from '../installation/installation';
import { Logger } from '../installation/logger';
import type { Settings } from '../installation/settings';

/** For commands other than `start`. Their stdout is their result, so everything else goes to stderr. */
export async function withInstallation<T>(
  settings: Settings,
  work: (installation: Installation) => Promise<T>,
  { mayCreate = false } = {},
): Promise<T> {
  const logger = new Logger('text');
  logger.info(`Using the installation at ${locationOf(settings)}`);
  const installation = await openInstallation(settings, logger, { mayCreate });
  try {
    return await work(installation);
  } finally {
    await installation.close();
  }
}

import { randomBytes } from 'node:crypto';
import { SAMPLES } from '../../../domain/page/samples';
import { Refusal } from '../../../domain/refusal';
import { SampleCreators, sampleEmail } from '../demo/sample-creators';
import { SAMPLE_DAYS } from '../demo/sample-traffic';
import type { Installation } from '../installation/installation';
import { OperatorError } from '../installation/operator-error';
import { withServices } from './services';

export async function addDemo(installation: Installation): Promise<void> {
  const { settings, logger } = installation;
  // Never a fixed one: the site may be public.
  const password = randomBytes(9).toString('base64url');
  const added: string[] = [];

  await withServices(installation, async (services) => {
    for (const sample of SAMPLES) {
      try {
        const username = await services.get(SampleCreators).add(sample, password);
        added.push(`  ${sampleEmail(sample).padEnd(30)}${settings.publicUrl}/u/${username}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        logger.warn(`${sample.username} was left out`, error);
      }
    }
  });
  if (added.length === 0) throw new OperatorError('No sample creator could be added.');

  console.log(`These creators are invented, and so are their ${SAMPLE_DAYS} days of visits:

${added.join('\n')}

With Linkfold running, sign in as any of them at ${settings.publicUrl}/auth
Password: ${password}`);
}

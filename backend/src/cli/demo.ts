import { randomBytes } from 'node:crypto';
import { Refusal } from '@domain/refusal';
import { SAMPLES } from '@domain/samples/samples';
import { SampleCreators } from '../operator/demo/sample-creators';
import { SAMPLE_DAYS, sampleEmail } from '../operator/demo/sample-past';
import { OperatorError } from '../platform/operator-error';
import type { CommandContext, Outcome } from './command';
import { withServices } from './services';

export async function addDemo(context: CommandContext): Promise<Outcome> {
  const { settings, logger } = context;
  // Never a fixed one: the site may be public.
  const password = randomBytes(9).toString('base64url');
  const creators: { email: string; url: string }[] = [];

  await withServices(context, async ({ services }) => {
    for (const sample of SAMPLES) {
      context.signal.throwIfAborted();
      try {
        const username = await services.get(SampleCreators).add(sample, password);
        creators.push({ email: sampleEmail(sample), url: `${settings.publicUrl}/u/${username}` });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        logger.warn(`${sample.username} was left out`, error);
      }
    }
  });
  if (creators.length === 0) throw new OperatorError('No sample creator could be added.');

  const text = `These creators are invented, and so are their ${SAMPLE_DAYS} days of visits:

${creators.map(({ email, url }) => `  ${email.padEnd(30)}${url}`).join('\n')}

With Linkfold running, sign in as any of them at ${settings.publicUrl}/auth
Password: ${password}`;
  return { text, json: { creators, password } };
}

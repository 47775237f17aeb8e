import { Command } from 'commander';
import { readEnvironment } from '../installation/environment';
import type { Installation } from '../installation/installation';
import { packageVersion } from '../installation/package-files';
import { Settings } from '../installation/settings';

const SETTINGS_HELP = `
Settings come from the environment, then from .env or --env-file. The main ones:
  PORT, HOST    where to listen (3000, 127.0.0.1)
  PUBLIC_URL    the address that people use (http://localhost:PORT)
  DATA_DIR      where the embedded database lives (./data)
  MONGODB_URL   a MongoDB replica set to use instead`;

// Each command is imported when it runs, so that --help and a bad setting answer at once.
export function createProgram(): Command {
  const program = new Command('linkfold')
    .description('A self-hostable link-in-bio builder')
    .version(packageVersion())
    .option('--env-file <file>', 'read settings from this file instead of .env')
    .addHelpText('after', SETTINGS_HELP)
    .showHelpAfterError('Run "linkfold --help" to see the commands.');
  const settings = () => new Settings(readEnvironment(program.opts<{ envFile?: string }>().envFile));

  const start = program
    .command('start', { isDefault: true })
    .description('serve the app, the API and the public pages (the default)')
    .allowExcessArguments()
    .action(async () => {
      if (start.args.length > 0) program.error(`error: unknown command '${start.args[0]}'`);
      const checked = settings();
      const { serve } = await import('./start.js');
      await serve(checked);
    });

  const using = async (work: (installation: Installation) => Promise<void>, options?: { mayCreate: boolean }) => {
    const checked = settings();
    await (await import('./with-installation.js')).withInstallation(checked, work, options);
  };

  program
    .command('demo')
    .description('add sample creators with an invented history, and print how to sign in')
    .action(async () => using((await import('./demo.js')).addDemo, { mayCreate: true }));

  program
    .command('user')
    .description('manage accounts')
    .command('reset-link')
    .description('print a single-use link for choosing a new password')
    .argument('<user>', 'username or email')
    .action(async (who: string) => {
      const { printResetLink } = await import('./user.js');
      await using((installation) => printResetLink(installation, who));
    });

  return program;
}

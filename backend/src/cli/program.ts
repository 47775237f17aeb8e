import { Command, Option } from 'commander';
import { RANGES, type ReportQuery } from '@domain/api/analytics';
import { DIMENSIONS } from '@domain/traffic/dimensions';
import { readEnvironment } from '../platform/environment';
import { packageVersion } from '../platform/package-files';
import { Settings } from '../platform/settings';
import { EXIT, type Run } from './command';
import type { ExportOptions } from './events';
import type { LinkStackOptions } from './linkstack';
import { addManageCommands } from './manage-commands';
import { print } from './output';

const HELP = `
Settings come from the environment, then from .env or --env-file. The main ones:
  PORT, HOST      where to listen (3000, 127.0.0.1)
  PUBLIC_URL      the address that people use (http://localhost:PORT)
  DATA_DIR        where the embedded database lives (./data)
  MONGODB_URL     a MongoDB replica set to use instead
  EVENTSTORE_URL  an EventStoreDB to keep the events in

Exit codes: 0 done, 1 failed, 2 bad arguments or input, 3 differences found, 130 interrupted`;

// Each command is imported when it runs, so that --help and a bad setting answer at once.
export function createProgram(serve: (settings: Settings) => Promise<void>): Command {
  const program = new Command('linkfold')
    .description('A self-hostable link-in-bio builder')
    .version(packageVersion())
    .option('--env-file <file>', 'read settings from this file instead of .env')
    .option('--json', 'print the result, or the error, as JSON')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', HELP)
    .showHelpAfterError('Run "linkfold --help" to see the commands.')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.badInput));

  const globals = () => program.opts<{ envFile?: string; json?: boolean }>();
  const settings = () => new Settings(readEnvironment(globals().envFile));
  const run: Run = async (work, options) => {
    const checked = settings();
    print(await (await import('./run-command')).runCommand(checked, work, options), globals().json);
  };

  const start = program
    .command('start', { isDefault: true })
    .description('serve the app, the API and the public pages (the default)')
    .allowExcessArguments()
    .action(async () => {
      if (start.args.length > 0) program.error(`error: unknown command '${start.args[0]}'`);
      await serve(settings());
    });

  program
    .command('demo')
    .description('add sample creators with an invented history, and print how to sign in')
    .action(() => run(async (context) => (await import('./demo')).addDemo(context), { mayCreate: true }));

  program
    .command('backup')
    .description('write everything to one file, while the site keeps serving')
    .argument('<file>')
    .action((file: string) => run(async (context) => (await import('./backup')).backup(context, file)));

  program
    .command('restore')
    .description('fill an empty installation from a backup')
    .argument('<file>')
    .option('--key <file>', 'the private key of an encrypted backup, as age-keygen wrote it')
    .action(async (path: string, { key }: { key?: string }) => {
      const file = { path, keys: key ? await (await import('../operator/backup/encryption')).keysIn(key) : undefined };
      // First, so that a bad file does not even create an installation.
      const contents = await (await import('../operator/backup/inspect-backup')).inspectBackup(file);
      await run(async (context) => (await import('./backup')).restore(context, file, contents), { mayCreate: true });
    });

  program
    .command('import-linkstack')
    .description("move a LinkStack installation's people and pages in; running it again adds nothing")
    .argument('<path>', 'its folder, or its database.sqlite')
    .option('--dry-run', 'change nothing: list what cannot be carried over')
    .option('--pictures <folder>', 'its assets/img, if that is not beside the database')
    .option('--same <emails...>', 'give these people their pages in the accounts that they already have here')
    .option('--time-zone <zone>', "for the pages (default: this machine's)")
    .action(async (path: string, options: LinkStackOptions) => {
      const site = await (await import('../operator/linkstack/read-site')).readLinkStackSite(path, options.pictures);
      const [{ withServices }, { moveIn }] = [await import('./services'), await import('./linkstack')];
      await run((context) => withServices(context, (inner) => moveIn(inner, site, options)), { mayCreate: true });
    });

  program
    .command('rotate-key')
    .description('sign access tokens with a new key, without signing anyone out')
    .option('--revoke', 'refuse the tokens of earlier keys at once, as after a leak')
    .action(({ revoke = false }: { revoke?: boolean }) =>
      run(async (context) => (await import('./rotate-key')).rotateKey(context, revoke)),
    );
  addAnalystCommands(program, run);
  addManageCommands(program, run);
  return program;
}

function addAnalystCommands(program: Command, run: Run): void {
  const stats = program
    .command('stats')
    .description("print a page's statistics")
    .argument('<username>')
    .addOption(new Option('--range <range>', 'the days up to today (default: month)').choices(RANGES))
    .option('--month <month>', 'a calendar month, like 2025-03')
    .option('--from <date>', "the first day, in the page's time zone")
    .option('--to <date>', 'the last day, included')
    .option('--link <id>', 'only clicks on this link')
    .option('--parquet <file>', 'instead, save the classified events under these filters (default range: all)')
    .option('--as-of <time>', 'report as it would have read at this moment')
    .action((username: string, { link, parquet, ...query }: ReportQuery & { link?: string; parquet?: string }) =>
      run(async (context) => (await import('./stats')).stats(context, username, { ...query, linkId: link }, parquet)),
    );
  for (const [name, { help, choices }] of Object.entries(DIMENSIONS)) {
    const option = new Option(`--${name} <${name}>`, `only visits ${help}`);
    stats.addOption(choices ? option.choices(choices) : option);
  }

  program
    .command('replay')
    .description('rebuild read models from the log, while the site keeps serving')
    .argument('[projection]', 'such as pages or traffic; the default is all')
    .option('--page <username>', 'only this page')
    .addOption(new Option('--verify', 'change nothing: rebuild aside and report any difference').conflicts('page'))
    .action((name: string | undefined, { page, verify }: { page?: string; verify?: boolean }) =>
      run(async (context) => {
        const { replay, verifyReadModels } = await import('./replay');
        return verify ? verifyReadModels(context, name) : replay(context, name, page);
      }),
    );

  const events = program.command('events').description('export or import events as NDJSON');
  events
    .command('export')
    .description('write events, one JSON object a line')
    .option('--page <username>', 'only this page')
    .option('--type <types...>', 'only these event types')
    .option('--from <time>', 'only events at or after this time')
    .option('--to <time>', 'only events at or before this time')
    .option('-o, --output <file>', 'write to this file instead of stdout')
    .action((options: ExportOptions) => run(async (context) => (await import('./events')).exportTo(context, options)));
  events
    .command('import')
    .description('backfill traffic events for existing pages')
    .argument('<file>', 'NDJSON as export writes it, or - for stdin')
    .action((file: string) => run(async (context) => (await import('./events')).importFrom(context, file)));
}

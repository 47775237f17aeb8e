import { Argument, type Command } from 'commander';
import { ROLES } from '@domain/access/roles';
import type { Outcome, Run, ServiceContext } from './command';

/** Takes the command's arguments, and then its options. */
type Handler<Context> = (context: Context, ...args: never[]) => Promise<Outcome>;

/** Makes commander's actions of a module's functions. The module is loaded only when one runs. */
const actionsOf =
  <Context, Name extends string>(run: Run<Context>, load: () => Promise<Record<Name, Handler<Context>>>) =>
  (name: Name) =>
  (...args: unknown[]) =>
    run(async (context) => (await load())[name](context, ...(args as never[])));

export function addManageCommands(program: Command, run: Run): void {
  const runWithServices: Run<ServiceContext> = (work) =>
    run(async (context) => (await import('./services')).withServices(context, work));
  addUserCommands(program.command('user').description('manage accounts'), runWithServices);
  addPageCommands(program.command('page').description('manage pages and their members'), runWithServices);
  addDomainCommands(program.command('domain').description("manage pages' own domains"), runWithServices);
  addHostCommands(program.command('host').description('manage banned hosts'), run);
}

function addUserCommands(user: Command, run: Run<ServiceContext>): void {
  const to = actionsOf(run, () => import('./user'));
  const about = (name: string, description: string) =>
    user
      .command(name)
      .description(description)
      .argument('<user>', 'their email, phone number or id, or the username of a page that they alone own');

  user.command('list').description('list every account').action(to('list'));
  user
    .command('create')
    .description('create an account, and print a link for choosing its password')
    .argument('<username>')
    .argument('<email>')
    .option('--name <name>', 'the display name (default: the username)')
    .action(to('create'));
  user
    .command('invite')
    .description('print a link that lets one person sign up, with SIGNUPS=invitation')
    .action(to('invite'));
  about('operator', 'let them use the console at /admin').option('--remove', 'take that away').action(to('operator'));
  about('reset-link', 'print a single-use link for choosing a new password').action(to('resetLink'));
  about('set-email', 'change the address that they sign in with').argument('<email>').action(to('setEmail'));
  about('confirm', 'confirm their address without a mailed link').action(to('confirm'));
  about('remove-factor', 'remove a lost authenticator app and its recovery codes').action(to('removeFactor'));
  about('badge', 'give the verified badge').option('--remove', 'take it away').action(to('badge'));
  about('block', 'keep them from signing in, and hide the pages that they alone own')
    .option('--reason <text>', 'what to tell them')
    .option('--remove', 'lift the block')
    .action(to('block'));
  about('delete', 'erase the account, and the pages that it alone owns')
    .option('--yes', 'confirm that this cannot be undone')
    .action(to('erase'));
}

function addPageCommands(page: Command, run: Run<ServiceContext>): void {
  const to = actionsOf(run, () => import('./page'));
  const about = (name: string, description: string) =>
    page.command(name).description(description).argument('<username>');

  page
    .command('list')
    .description('list every page, with its members')
    .option('--user <email>', "only this account's pages")
    .action(to('list'));
  about('create', 'give an account another page')
    .argument('<email>', 'its owner')
    .option('--name <name>', 'the display name (default: the username)')
    .option('--copy-from <username>', 'copy the content and look of a page that the owner may edit')
    .action(to('create'));
  about('member', 'add a member, change their role, or remove them')
    .argument('<email>')
    .addArgument(new Argument('<role>').choices([...ROLES, 'none']))
    .action(to('member'));
  about('trust', 'let search engines follow its links, where sign-ups are open')
    .option('--remove', 'take that back')
    .action(to('trust'));
  about('block', 'hide the page from visitors')
    .option('--reason <text>', 'what to tell its owners')
    .option('--remove', 'lift the block')
    .action(to('block'));
  about('delete', 'erase the page, its history and pictures')
    .option('--yes', 'confirm that this cannot be undone')
    .action(to('erase'));
}

function addDomainCommands(domain: Command, run: Run<ServiceContext>): void {
  const to = actionsOf(run, () => import('./page'));
  domain.command('list').description('list every domain, proven or not').action(to('listDomains'));
  domain
    .command('add')
    .description('serve a page at a domain, without a TXT record')
    .argument('<username>')
    .argument('<host>')
    .action(to('addDomain'));
  domain.command('remove').description("take a page's domain away").argument('<username>').action(to('removeDomain'));
}

function addHostCommands(host: Command, run: Run): void {
  const to = actionsOf(run, () => import('./host'));
  host.command('list').description('list every banned host').action(to('list'));
  host
    .command('ban')
    .description('refuse and hide links to these hosts, and to every name below them')
    .argument('[hosts...]')
    .option('--file <file>', 'a plain list, a hosts file or a CSV')
    .action(to('ban'));
  host.command('unban').description('lift a ban').argument('<host>').action(to('unban'));
}

import { Argument, type Command } from 'commander';
import { type Role, ROLES } from '@domain/access/roles';
import type { Run } from './command';

interface BlockOptions {
  remove?: boolean;
  reason?: string;
}

export function addUserCommands(user: Command, run: Run): void {
  const load = () => import('./user');
  const about = (name: string, description: string) =>
    user
      .command(name)
      .description(description)
      .argument('<user>', 'their email, phone number or id, or the username of a page that they alone own');

  user
    .command('list')
    .description('list every account')
    .action(() => run(async (context) => (await load()).list(context)));
  user
    .command('create')
    .description('create an account, and print a link for choosing its password')
    .argument('<username>')
    .argument('<email>')
    .option('--name <name>', 'the display name (default: the username)')
    .action((username: string, email: string, { name }: { name?: string }) =>
      run(async (context) => (await load()).create(context, username, email, name)),
    );
  user
    .command('invite')
    .description('print a link that lets one person sign up, with SIGNUPS=invitation')
    .action(() => run(async (context) => (await load()).invite(context)));
  about('operator', 'let them use the console at /admin')
    .option('--remove', 'take that away')
    .action((who: string, { remove }: { remove?: boolean }) =>
      run(async (context) => (await load()).operator(context, who, !remove)),
    );
  about('reset-link', 'print a single-use link for choosing a new password').action((who: string) =>
    run(async (context) => (await load()).resetLink(context, who)),
  );
  about('set-email', 'change the address that they sign in with')
    .argument('<email>')
    .action((who: string, email: string) => run(async (context) => (await load()).setEmail(context, who, email)));
  about('confirm', 'confirm their address without a mailed link').action((who: string) =>
    run(async (context) => (await load()).confirm(context, who)),
  );
  about('remove-factor', 'remove a lost authenticator app and its recovery codes').action((who: string) =>
    run(async (context) => (await load()).removeFactor(context, who)),
  );
  about('badge', 'give the verified badge')
    .option('--remove', 'take it away')
    .action((who: string, { remove }: { remove?: boolean }) =>
      run(async (context) => (await load()).badge(context, who, !remove)),
    );
  about('block', 'keep them from signing in, and hide the pages that they alone own')
    .option('--reason <text>', 'what to tell them')
    .option('--remove', 'lift the block')
    .action((who: string, options: BlockOptions) =>
      run(async (context) => (await load()).block(context, who, options)),
    );
  about('delete', 'erase the account, and the pages that it alone owns')
    .option('--yes', 'confirm that this cannot be undone')
    .action((who: string, { yes }: { yes?: boolean }) =>
      run(async (context) => (await load()).erase(context, who, yes)),
    );
}

export function addPageCommands(page: Command, run: Run): void {
  const load = () => import('./page');
  const about = (name: string, description: string) =>
    page.command(name).description(description).argument('<username>');

  page
    .command('list')
    .description('list every page, with its members')
    .option('--user <email>', "only this account's pages")
    .action(({ user }: { user?: string }) => run(async (context) => (await load()).list(context, user)));
  about('create', 'give an account another page')
    .argument('<email>', 'its owner')
    .option('--name <name>', 'the display name (default: the username)')
    .option('--copy-from <username>', 'copy the content and look of a page that the owner may edit')
    .action((username: string, who: string, options: { name?: string; copyFrom?: string }) =>
      run(async (context) => (await load()).create(context, username, who, options)),
    );
  about('member', 'add a member, change their role, or remove them')
    .argument('<email>')
    .addArgument(new Argument('<role>').choices([...ROLES, 'none']))
    .action((username: string, who: string, role: Role | 'none') =>
      run(async (context) => (await load()).member(context, username, who, role)),
    );
  about('trust', 'let search engines follow its links, where sign-ups are open')
    .option('--remove', 'take that back')
    .action((username: string, { remove }: { remove?: boolean }) =>
      run(async (context) => (await load()).trust(context, username, !remove)),
    );
  about('block', 'hide the page from visitors')
    .option('--reason <text>', 'what to tell its owners')
    .option('--remove', 'lift the block')
    .action((username: string, options: BlockOptions) =>
      run(async (context) => (await load()).block(context, username, options)),
    );
  about('delete', 'erase the page, its history and pictures')
    .option('--yes', 'confirm that this cannot be undone')
    .action((username: string, { yes }: { yes?: boolean }) =>
      run(async (context) => (await load()).erase(context, username, yes)),
    );
}

export function addDomainCommands(domain: Command, run: Run): void {
  const load = () => import('./page');
  domain
    .command('list')
    .description('list every domain, proven or not')
    .action(() => run(async (context) => (await load()).listDomains(context)));
  domain
    .command('add')
    .description('serve a page at a domain, without a TXT record')
    .argument('<username>')
    .argument('<host>')
    .action((username: string, host: string) =>
      run(async (context) => (await load()).addDomain(context, username, host)),
    );
  domain
    .command('remove')
    .description("take a page's domain away")
    .argument('<username>')
    .action((username: string) => run(async (context) => (await load()).removeDomain(context, username)));
}

export function addHostCommands(host: Command, run: Run): void {
  const load = () => import('./host');
  host
    .command('list')
    .description('list every banned host')
    .action(() => run(async (context) => (await load()).list(context)));
  host
    .command('ban')
    .description('refuse and hide links to these hosts, and to every name below them')
    .argument('[hosts...]')
    .option('--file <file>', 'a plain list, a hosts file or a CSV')
    .action((hosts: string[], { file }: { file?: string }) =>
      run(async (context) => (await load()).ban(context, hosts, file)),
    );
  host
    .command('unban')
    .description('lift a ban')
    .argument('<host>')
    .action((name: string) => run(async (context) => (await load()).unban(context, name)));
}

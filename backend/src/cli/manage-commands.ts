import { Argument, type Command } from 'commander';
import { type Role, ROLES } from '../../../domain/access/roles';
import type { Run } from './job';

export function addUserCommands(user: Command, run: Run): void {
  const load = () => import('./user.js');
  const about = (name: string, description: string) =>
    user
      .command(name)
      .description(description)
      .argument('<user>', 'their email, phone number or id, or the username of a page that they alone own');

  user
    .command('list')
    .description('list every account')
    .action(() => run(async (job) => (await load()).list(job)));
  user
    .command('create')
    .description('create an account, and print a link for choosing its password')
    .argument('<username>')
    .argument('<email>')
    .option('--name <name>', 'the display name (default: the username)')
    .action((username: string, email: string, { name }: { name?: string }) =>
      run(async (job) => (await load()).create(job, username, email, name)),
    );
  about('reset-link', 'print a single-use link for choosing a new password').action((who: string) =>
    run(async (job) => (await load()).resetLink(job, who)),
  );
  about('set-email', 'change the address that they sign in with')
    .argument('<email>')
    .action((who: string, email: string) => run(async (job) => (await load()).setEmail(job, who, email)));
  about('confirm', 'confirm their address without a mailed link').action((who: string) =>
    run(async (job) => (await load()).confirm(job, who)),
  );
  about('remove-factor', 'remove a lost authenticator app and its recovery codes').action((who: string) =>
    run(async (job) => (await load()).removeFactor(job, who)),
  );
  about('badge', 'give the verified badge')
    .option('--remove', 'take it away')
    .action((who: string, { remove }: { remove?: boolean }) =>
      run(async (job) => (await load()).badge(job, who, !remove)),
    );
  about('block', 'keep them from signing in, and hide the pages that they alone own')
    .option('--remove', 'lift the block')
    .action((who: string, { remove }: { remove?: boolean }) =>
      run(async (job) => (await load()).block(job, who, !remove)),
    );
  about('delete', 'erase the account, and the pages that it alone owns')
    .option('--yes', 'confirm that this cannot be undone')
    .action((who: string, { yes }: { yes?: boolean }) => run(async (job) => (await load()).erase(job, who, yes)));
}

export function addPageCommands(page: Command, run: Run): void {
  const load = () => import('./page.js');
  const about = (name: string, description: string) =>
    page.command(name).description(description).argument('<username>');

  page
    .command('list')
    .description('list every page, with its members')
    .option('--user <email>', "only this account's pages")
    .action(({ user }: { user?: string }) => run(async (job) => (await load()).list(job, user)));
  about('create', 'give an account another page')
    .argument('<email>', 'its owner')
    .option('--name <name>', 'the display name (default: the username)')
    .option('--copy-from <username>', 'copy the content and look of a page that the owner may edit')
    .action((username: string, who: string, options: { name?: string; copyFrom?: string }) =>
      run(async (job) => (await load()).create(job, username, who, options)),
    );
  about('member', 'add a member, change their role, or remove them')
    .argument('<email>')
    .addArgument(new Argument('<role>').choices([...ROLES, 'none']))
    .action((username: string, who: string, role: Role | 'none') =>
      run(async (job) => (await load()).member(job, username, who, role)),
    );
  about('block', 'hide the page from visitors')
    .option('--remove', 'lift the block')
    .action((username: string, { remove }: { remove?: boolean }) =>
      run(async (job) => (await load()).block(job, username, !remove)),
    );
  about('delete', 'erase the page, its history and pictures')
    .option('--yes', 'confirm that this cannot be undone')
    .action((username: string, { yes }: { yes?: boolean }) =>
      run(async (job) => (await load()).erase(job, username, yes)),
    );
}

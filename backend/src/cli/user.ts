import { parseEmail } from '@domain/accounts/email';
import type { AccountAction, ActionFields, ActionResult } from '@domain/api/admin';
import { SCREENS } from '@domain/api/screens';
import { noPage } from '@domain/page/page';
import { invalid } from '@domain/refusal';
import { Memberships } from '../access/memberships';
import { type Account, accountName, accountsIn } from '../identity/accounts';
import { AccountModeration } from '../operator/console/account-moderation';
import { audited, COMMAND_LINE } from '../operator/console/audit';
import { PageModeration } from '../operator/console/page-moderation';
import { PageReader } from '../pages/page-reader';
import { Admission } from '../sign-up/admission';
import { findPageId } from './arguments';
import type { CommandContext, Outcome } from './command';
import { findAccount, namesAccount, pagesOf, type Services } from './manage';
import { layOut } from './output';
import { withServices } from './services';

export function list(context: CommandContext): Promise<Outcome> {
  return withServices(context, async (services) => {
    const users = [];
    for (const {
      _id,
      email = '',
      phone,
      createdAt,
      isUnconfirmed,
      isBlocked: isAccountBlocked = false,
      isOperator = false,
    } of await accountsIn(context.db).find().sort('createdAt').toArray()) {
      const memberships = await services.get(Memberships).list({ accountId: _id });
      const pageId = memberships[0]?.pageId ?? '';
      const { username, isPublished, isVerified, isSample } = pageId
        ? await services.get(PageReader).current(pageId)
        : noPage;
      users.push({
        id: _id,
        username,
        email,
        phone,
        pageId,
        createdAt,
        isConfirmed: !isUnconfirmed,
        isPublished,
        isVerified,
        isBlocked: isAccountBlocked,
        isOperator,
        isSample,
        pageCount: memberships.length,
      });
    }
    const rows = users.map((user) => {
      const marks = {
        published: user.isPublished,
        draft: user.pageCount > 0 && !user.isPublished,
        [`${user.pageCount} pages`]: user.pageCount !== 1,
        unconfirmed: !user.isConfirmed,
        verified: user.isVerified,
        blocked: user.isBlocked,
        operator: user.isOperator,
        sample: user.isSample,
      };
      const state = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
      return [
        user.username,
        user.email || (user.phone ?? user.id),
        user.createdAt.toISOString().slice(0, 10),
        state.join(', '),
      ];
    });
    return { text: layOut([['Username', 'Email', 'Joined', 'State'], ...rows]), json: { users } };
  });
}

export function create(
  context: CommandContext,
  username: string,
  email: string,
  displayName?: string,
): Promise<Outcome> {
  return withServices(context, async (services) =>
    handOver(
      context,
      email,
      await services.get(AccountModeration).create(COMMAND_LINE, { username, email, displayName }),
    ),
  );
}

export function resetLink(context: CommandContext, who: string): Promise<Outcome> {
  return withServices(context, async (services) => {
    const { account } = await findAccount(context, services, who);
    return handOver(
      context,
      accountName(account),
      await services.get(AccountModeration).act(COMMAND_LINE, account._id, 'resetLink'),
    );
  });
}

export function invite(context: CommandContext): Promise<Outcome> {
  return withServices(context, async (services) => {
    const link = await audited(context.db, COMMAND_LINE, { action: 'site.invite' }, () =>
      services.get(Admission).invite(),
    );
    context.logger.info('This link lets one person sign up, within 14 days.');
    return { text: link, json: { link } };
  });
}

export function setEmail(context: CommandContext, who: string, input: string): Promise<Outcome> {
  const email = parseEmail(input);
  return act(context, who, `now signs in with ${email}`, 'setEmail', { email });
}

export const confirm = (context: CommandContext, who: string) => act(context, who, 'is confirmed', 'confirm');

export const removeFactor = (context: CommandContext, who: string) =>
  act(context, who, 'no longer needs a second factor', 'removeFactor');

export function operator(context: CommandContext, who: string, isOperator: boolean): Promise<Outcome> {
  const result = isOperator ? `can now open ${context.settings.publicUrl}${SCREENS.admin}` : 'is no longer an operator';
  return change(context, who, result, (services, { _id }) =>
    services.get(AccountModeration).setOperator(_id, isOperator),
  );
}

/** The badge is a page's, so an address will do only for an account that owns one page. */
export function badge(context: CommandContext, who: string, isVerified: boolean): Promise<Outcome> {
  return withServices(context, async (services) => {
    const pageId = namesAccount(who) ? await onlyPageOf(context, services, who) : await findPageId(context, who);
    await services.get(PageModeration).act(COMMAND_LINE, pageId, isVerified ? 'badge' : 'unbadge');
    return { text: `${who} has ${isVerified ? 'the' : 'no'} verified badge.`, json: { pageId } };
  });
}

async function onlyPageOf(context: CommandContext, services: Services, email: string): Promise<string> {
  const pages = await pagesOf(services, (await findAccount(context, services, email)).account);
  const [only, ...others] = pages.filter(({ role }) => role === 'owner');
  if (only && others.length === 0) return only.id;
  throw invalid('page_unclear', `${email} owns ${only ? 'several pages' : 'no page'}. Name a page by its username.`);
}

export function block(
  context: CommandContext,
  who: string,
  { remove, reason }: { remove?: boolean; reason?: string },
): Promise<Outcome> {
  if (remove) return act(context, who, 'is no longer blocked', 'unblock');
  return act(context, who, 'is blocked: they cannot sign in, and any page that they alone own is hidden', 'block', {
    reason,
  });
}

export function erase(context: CommandContext, who: string, isSure = false): Promise<Outcome> {
  return change(context, who, 'is deleted', async (services, account) => {
    if (!isSure) {
      const names = (await pagesOf(services, account))
        .filter(({ isOnlyOwner }) => isOnlyOwner)
        .map(({ username }) => username);
      const pages = names.length > 0 ? `, with the pages that it alone owns: ${names.join(', ')}` : '';
      throw invalid('not_confirmed', `This erases ${accountName(account)} for good${pages}. Add --yes to go ahead.`);
    }
    await services.get(AccountModeration).act(COMMAND_LINE, account._id, 'delete');
  });
}

const act = (context: CommandContext, who: string, result: string, action: AccountAction, fields?: ActionFields) =>
  change(context, who, result, (services, { _id }) =>
    services.get(AccountModeration).act(COMMAND_LINE, _id, action, fields),
  );

function change(
  context: CommandContext,
  who: string,
  result: string,
  work: (services: Services, account: Account) => Promise<unknown>,
): Promise<Outcome> {
  return withServices(context, async (services) => {
    const { account, pageId = '' } = await findAccount(context, services, who);
    await work(services, account);
    return { text: `${who} ${result}.`, json: { pageId } };
  });
}

function handOver({ logger }: CommandContext, name: string, { link = '' }: ActionResult): Outcome {
  logger.info(`Give this link to ${name}, to choose a password. It works once, within an hour.`);
  return { text: link, json: { link } };
}

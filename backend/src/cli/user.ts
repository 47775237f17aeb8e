import { QueryBus } from '@nestjs/cqrs';
import { parseEmail } from '@domain/accounts/email';
import type { AccountAction, ActionFields, ActionResult } from '@domain/api/admin';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/report.generated';
import { noPage } from '@domain/page/page';
import { invalid } from '@domain/refusal';
import { Memberships } from '../access/memberships';
import { type Account, accountName, accountsIn } from '../identity/accounts';
import { AccountModeration } from '../operator/console/account-moderation';
import { audited, COMMAND_LINE } from '../operator/console/audit';
import { PageModeration } from '../operator/console/page-moderation';
import { GetMyPages } from '../pages/get-my-pages';
import { PageReader } from '../pages/page-reader';
import { Admission } from '../sign-up/admission';
import { findPageId } from './arguments';
import type { Outcome, ServiceContext } from './command';
import { findAccount, namesAccount, type Undoable } from './manage';
import { layOut } from './output';

export async function list({ db, services }: ServiceContext): Promise<Outcome> {
  const users = [];
  for (const account of await accountsIn(db).find().sort('createdAt').toArray()) {
    const { _id: id, email = '', phone, createdAt, isUnconfirmed, isBlocked = false, isOperator = false } = account;
    const memberships = await services.get(Memberships).list({ accountId: id });
    // Other commands take a username to mean that page's owner.
    const pageId = memberships.find(({ ownRole }) => ownRole === 'owner')?.pageId ?? '';
    const page = pageId ? await services.get(PageReader).current(pageId) : noPage;
    const { username, isPublished, isVerified, isSample, isBlocked: isPageBlocked } = page;
    const state = {
      isConfirmed: !isUnconfirmed,
      isPublished,
      isVerified,
      isBlocked,
      isPageBlocked,
      isOperator,
      isSample,
    };
    users.push({ id, username, email, phone, pageId, createdAt, ...state, pageCount: memberships.length });
  }
  const rows = users.map(({ id, username, email, phone, createdAt, pageCount, ...user }) => {
    const marks = {
      published: user.isPublished,
      draft: username !== '' && !user.isPublished,
      'page blocked': user.isPageBlocked && !user.isBlocked,
      [`${pageCount} pages`]: pageCount !== 1,
      unconfirmed: !user.isConfirmed,
      verified: user.isVerified,
      blocked: user.isBlocked,
      operator: user.isOperator,
      sample: user.isSample,
    };
    const state = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
    return [username, email || (phone ?? id), createdAt.toISOString().slice(0, 10), state.join(', ')];
  });
  return { text: layOut([['Username', 'Email', 'Joined', 'State'], ...rows]), json: { users } };
}

export async function create(context: ServiceContext, username: string, email: string, { name }: { name?: string }) {
  const result = await moderation(context).create(COMMAND_LINE, { username, email, displayName: name });
  return handOver(context, email, result);
}

export async function resetLink(context: ServiceContext, who: string): Promise<Outcome> {
  const { account } = await findAccount(context, who);
  return handOver(context, accountName(account), await moderation(context).act(COMMAND_LINE, account._id, 'resetLink'));
}

export async function invite({ db, logger, services }: ServiceContext): Promise<Outcome> {
  const link = await audited(db, COMMAND_LINE, { action: 'site.invite' }, () => services.get(Admission).invite());
  logger.info('This link lets one person sign up, within 14 days.');
  return { text: link, json: { link } };
}

export function setEmail(context: ServiceContext, who: string, input: string): Promise<Outcome> {
  const email = parseEmail(input);
  return act(context, who, `now signs in with ${email}`, 'setEmail', { email });
}

export const confirm = (context: ServiceContext, who: string) => act(context, who, 'is confirmed', 'confirm');

export const removeFactor = (context: ServiceContext, who: string) =>
  act(context, who, 'no longer needs a second factor', 'removeFactor');

export async function operator(context: ServiceContext, who: string, { remove }: Undoable): Promise<Outcome> {
  const { account, pageId = '' } = await findAccount(context, who);
  await moderation(context).setOperator(account._id, !remove);
  const result = remove ? 'is no longer an operator' : `can now open ${context.settings.publicUrl}${SCREENS.admin}`;
  return { text: `${who} ${result}.`, json: { pageId } };
}

/** The badge belongs to a page, so an address will do only for an account that owns one page. */
export async function badge(context: ServiceContext, who: string, { remove }: Undoable): Promise<Outcome> {
  const pageId = namesAccount(who) ? await onlyPageOf(context, who) : await findPageId(context, who);
  await context.services.get(PageModeration).act(COMMAND_LINE, pageId, remove ? 'unbadge' : 'badge');
  return { text: `${who} has ${remove ? 'no' : 'the'} verified badge.`, json: { pageId } };
}

async function onlyPageOf(context: ServiceContext, email: string): Promise<string> {
  const pages = await pagesOf(context, (await findAccount(context, email)).account);
  const [only, ...others] = pages.filter(({ ownRole }) => ownRole === 'owner');
  if (only && others.length === 0) return only.id;
  throw invalid('page_unclear', only ? msg.ownsSeveralPages({ email }) : msg.ownsNoPage({ email }));
}

export function block(context: ServiceContext, who: string, { remove, reason }: Undoable): Promise<Outcome> {
  if (remove) return act(context, who, 'is no longer blocked', 'unblock');
  const result = 'is blocked: they cannot sign in, and any page that they alone own is hidden';
  return act(context, who, result, 'block', { reason });
}

export async function erase(context: ServiceContext, who: string, { yes }: { yes?: boolean }): Promise<Outcome> {
  if (yes) return act(context, who, 'is deleted', 'delete');
  const { account } = await findAccount(context, who);
  const names = (await pagesOf(context, account)).flatMap(({ isOnlyOwner, username }) => (isOnlyOwner ? username : []));
  const losses = { name: accountName(account), count: names.length, pages: names.join(', ') };
  throw invalid('not_confirmed', msg.confirmErasingAccount(losses));
}

const moderation = ({ services }: ServiceContext) => services.get(AccountModeration);

const pagesOf = ({ services }: ServiceContext, { _id }: Account) => services.get(QueryBus).execute(new GetMyPages(_id));

async function act(context: ServiceContext, who: string, result: string, action: AccountAction, fields?: ActionFields) {
  const { account, pageId = '' } = await findAccount(context, who);
  await moderation(context).act(COMMAND_LINE, account._id, action, fields);
  return { text: `${namesAccount(who) ? who : `${who} (${accountName(account)})`} ${result}.`, json: { pageId } };
}

function handOver({ logger }: ServiceContext, name: string, { link = '' }: ActionResult): Outcome {
  logger.info(`Give this link to ${name}, to choose a password. It works once, within an hour.`);
  return { text: link, json: { link } };
}

import { Client, newAccount } from './client';
import { startSmtp, tokenIn } from './smtp';
import { useServer } from './use-server';

/** Makes an account on a site that sends mail, with a published page. */
export async function confirmedPage(server, smtp, fields = {}) {
  const [account, owner] = [newAccount(fields), new Client(server)];
  await owner.must('POST', '/api/auth/register', account);
  await owner.signIn('/api/auth/confirm', { token: tokenIn(smtp.lastLinkTo(account.email)) });
  const link = await owner.addLink();
  await owner.publish();
  return {
    owner,
    link,
    email: account.email,
    pageId: owner.user.pageId,
    path: `/u/${account.username}`,
    visitor: new Client(server),
  };
}

/** One server for a test file, with a mail server beside it. */
export function useMailSite(settings = async () => ({})) {
  const site = {
    smtp: undefined,
    server: useServer(async () => ({ ...(site.smtp = await startSmtp()).settings, ...(await settings()) })),
    newPage: (fields = {}) => confirmedPage(site.server, site.smtp, fields),
    change: (collection, filter, $set) =>
      site.server.withDatabase((db) => db.collection(collection).updateMany(filter, { $set })),
  };
  afterAll(() => site.smtp.close());
  return site;
}

import { connectDatabase } from '@backend/platform/database';
import { Client, newAccount } from '@test/support/client';
import { startSignInServices } from '@test/support/sign-in-site';
import { codeIn, newPhone } from '@test/support/sms';
import { tokenIn } from '@test/support/smtp';
import { useServer } from '@test/support/use-server';

/** One server with every way in, and shortcuts to its database for what would otherwise take waiting. */
export function useSignInSite(settings = {}) {
  let db;
  const site = {
    services: undefined,
    server: useServer(async () => ({ ...(site.services = await startSignInServices()).settings, ...settings })),
    post: (path, body = undefined) => new Client(site.server).post(`/api/auth/${path}`, body),
    change: (collection, filter, update) => db.collection(collection).updateMany(filter, update),
    read: (collection, filter) => db.collection(collection).findOne(filter),
    expire: (collection) => site.change(collection, {}, { $set: { expiresAt: new Date(Date.now() - 1) } }),
    /** Makes the client's sign-in too old to count as recent. */
    age: ({ user }) =>
      site.change(
        'sessions',
        { accountId: user.id },
        { $set: { startedAt: new Date(0) }, $unset: { reauthenticatedAt: true } },
      ),
    async signUp() {
      const [account, client] = [newAccount(), new Client(site.server)];
      await client.must('POST', '/api/auth/register', account);
      return client.signIn('/api/auth/confirm', { token: tokenIn(site.services.smtp.lastLinkTo(account.email)) });
    },
    async signUpWith(refused) {
      const { username, displayName } = newAccount();
      return new Client(site.server).signIn('/api/auth/finish-sign-up', {
        ticket: (await refused).body.ticket,
        username,
        displayName,
      });
    },
    mailed: (path, email) => site.services.smtp.mailAfter(email, () => site.post(path, { email })),
    texted: (phone) => site.services.sms.textAfter(phone, () => site.post('otp', { phone })),
    async linkPhone(client, phone = newPhone()) {
      const code = codeIn(
        await site.services.sms.textAfter(phone, () => client.must('POST', '/api/auth/identities/code', { phone })),
      );
      return { phone, answer: await client.post('/api/auth/identities', { phone, code }) };
    },
    /** After the confirmation. Sorted, as notices that follow each other closely are sent side by side. */
    async noticesTo({ user }) {
      await site.server.jobsDone();
      return site.services.smtp
        .mailTo(user.email)
        .slice(1)
        .map(({ subject }) => subject.replace('Linkfold: ', ''))
        .sort();
    },
  };
  beforeAll(async () => (db = await connectDatabase(site.server.settings.MONGODB_URL)));
  afterAll(() => Promise.all([db.client.close(), site.services.close()]));
  return site;
}

export const linkTokenIn = (mail) => tokenIn(/^http\S+/m.exec(mail.text)[0]);

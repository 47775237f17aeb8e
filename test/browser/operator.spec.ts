import { newAccount, PASSWORD } from '../support/client';
import { startDns } from '../support/dns';
import { confirmedPage } from '../support/mail-site';
import { Server } from '../support/server';
import { startSmtp } from '../support/smtp';
import { startSite } from '../support/web-site';
import {
  button,
  expect,
  expectUsable,
  FAILED_REQUEST,
  field,
  link,
  PHONE_SCREEN,
  test,
  toast,
} from './support/fixtures';
import { isChange, network } from './support/network';

test.describe.configure({ mode: 'serial' });
test.use(PHONE_SCREEN);

let smtp, dns, server;

test.beforeAll(async () => {
  [smtp, dns] = await Promise.all([startSmtp(), startDns()]);
  server = await Server.start({
    ...smtp.settings,
    ...dns.settings,
    WEBHOOKS: 'on',
    LINK_LOOKUP_ALLOW: '127.0.0.1',
    OPERATOR_CONTACT: 'help@example.com',
  });
});

test.afterAll(async () => {
  await Promise.all([server.stop(), smtp.close(), dns.stop()]);
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

async function openAs(page, { email }, path) {
  await page.request.post(`${server.url}/api/auth/login`, { data: { email, password: PASSWORD } });
  await page.goto(server.url + path);
}

async function withLostAnswer(page, control) {
  const loss = await network(page).loseOneAnswer();
  await Promise.all([page.waitForEvent('requestfinished', isChange), control.click()]);
  await loss.end();
}

test('an owner sets up a domain, a webhook and a weekly mail', async ({
  page,
  context,
  newVisitor,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const creator = await confirmedPage(server, smtp);
  const { owner } = creator;
  await openAs(page, creator, '/profile');
  await button(page, 'Your own domain').click();
  await field(page, 'Domain').fill('Links.Mira.test');
  await withLostAnswer(page, button(page, 'Add Domain'));
  await button(page, 'Check Now').click();
  await expect(page.getByRole('alert')).toContainText('There is no TXT record');
  await expectUsable(page);
  const [host, address, name, proof] = await page
    .getByRole('list', { name: 'DNS records' })
    .locator('code')
    .allInnerTexts();
  await dns.set({ [host]: address, [name]: proof });
  await button(page, 'Check Now').click();
  await expect(toast(page)).toContainText('Domain verified');

  const url = `http://links.mira.test:${server.settings.PORT}/`;
  await expect(link(page, 'View Public')).toHaveAttribute('href', /visit/);
  const [own] = await Promise.all([
    context.waitForEvent('page'),
    context.waitForEvent('response', (answer) => answer.url() === `${url}api/track`),
    link(page, 'View Public').click(),
  ]);
  await expect(own).toHaveURL(url);
  const visitor = await newVisitor();
  await visitor.goto(url);
  await owner.addLink({ title: 'Just added' });
  await expect(link(visitor, 'Just added')).toBeVisible();
  await expect(visitor).toHaveURL(url);
  await expect.poll(async () => (await owner.stats()).totalViews).toBe(1);

  const receiver = await startSite({ '/hook': 'ok' });
  await button(page, 'Webhooks').click();
  await field(page, 'Webhook URL').fill(`${receiver.url}/hook`);
  await withLostAnswer(page, button(page, 'Add Webhook'));
  await expect(field(page, 'Secret')).toContainText('whsec_');
  await expectUsable(page);
  await button(page, 'Deliveries').click();
  await button(page, 'Send a Test').click();
  await expect(page.getByRole('list', { name: 'Deliveries' })).toContainText('test Delivered');
  await page.keyboard.press('Escape');
  await button(page, `Delete ${receiver.url}/hook`).click();
  await withLostAnswer(page, button(page, 'Delete'));
  await expect(toast(page)).toContainText('Webhook deleted');
  receiver.close();

  await page.goto(`${server.url}/analytics`);
  await page.getByText('Weekly').click();
  await expect(page.getByText(`The next one goes to ${creator.email}`)).toBeVisible();
});

test('a visitor reports a page without JavaScript, and the operator deals with it', async ({ page, newVisitor }) => {
  const [operator, phisher] = [await confirmedPage(server, smtp), await confirmedPage(server, smtp)];
  const name = `@${phisher.owner.user.username}`;
  const point = (title, url) => phisher.owner.must('PATCH', `/api/links/${phisher.link.id}`, { title, url });
  await server.withDatabase((db) =>
    db.collection('accounts').updateOne({ email: operator.email }, { $set: { isOperator: true } }),
  );
  await point('Sign in to your bank', 'https://phish.example/login');
  await phisher.visitor.track(phisher.pageId, { type: 'click', linkId: phisher.link.id });

  const visitor = await newVisitor({ ...PHONE_SCREEN, javaScriptEnabled: false });
  await visitor.goto(server.url + phisher.path);
  await link(visitor, 'Report this page').click();
  await field(visitor, 'Phishing or fraud').check();
  await field(visitor, 'What is wrong? (optional)').fill('It asks for my <b>PIN</b>');
  await button(visitor, 'Send report').click();
  await expect(visitor.getByRole('heading')).toContainText('Thank you');
  await point('Kittens', 'https://kittens.example');

  await expect.poll(() => smtp.lastLinkTo(operator.email)).toContain('/admin');
  await openAs(page, operator, smtp.lastLinkTo(operator.email).slice(server.url.length));
  await expect(button(page, 'Open menu, 1 report')).toBeVisible();
  await button(page, `Review the report of ${name}`).click();
  const review = page.getByRole('dialog', { name: /as it was reported/ });
  await expect(review).toContainText('It asks for my <b>PIN</b>');
  await expect(review.locator('.lf')).toContainText('Sign in to your bank');
  await button(review, 'Block').click();
  await field(page, 'Reason').fill('Poses as a bank');
  await button(page.getByRole('dialog', { name: `Block: ${name}` }), 'Block').click();
  await expect(page.getByText('There are no open reports')).toBeVisible();
  await expect(button(page, 'Open menu')).toBeVisible();

  const tab = (label) => link(page.getByRole('navigation', { name: 'Admin' }), label).click();
  await tab('Links');
  await page.getByRole('searchbox').fill('PHISH.example');
  await expect(page.getByRole('list', { name: 'Linking pages' })).toContainText(
    /Blocked.*1 click since.*No longer links there/,
  );
  await expectUsable(page);
  await tab('Bans');
  await page.locator('input[type=file]').setInputFiles({
    name: 'hosts',
    mimeType: 'text/plain',
    buffer: Buffer.from('0.0.0.0 phish.example\n0.0.0.0 kittens.example'),
  });
  await expect(page.getByRole('alert')).toContainText('Banned 2 hosts.');
  await button(page, 'Unban phish.example').click();
  await button(page, 'Unban').click();
  await expect(page.getByRole('list', { name: 'Banned hosts' }).getByRole('listitem')).toHaveCount(1);

  const owners = await newVisitor(PHONE_SCREEN);
  await openAs(owners, phisher, '/dashboard');
  await expect(owners.getByRole('alert')).toContainText(/blocked.*Poses as a bank.*help@example\.com/);
  await tab('Accounts');
  await link(page, name).click();
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: 'Unblock' }).click();
  await button(page.getByRole('dialog'), 'Unblock').click();
  await expect(owners.getByRole('alert')).toContainText('does not allow links to kittens.example');

  await tab('Texts');
  await field(page, 'Terms').fill('# House rules\n\nNo <i>phishing</i>.');
  await button(page, 'Save Texts').click();
  await expect(toast(page)).toContainText('Texts saved');
  await owners.goto(`${server.url}/terms`);
  await expect(owners.getByRole('main')).toContainText('House rules No <i>phishing</i>.');
  await owners.goto(`${server.url}/admin`);
  await expect(owners.getByRole('heading')).toContainText("for the site's operators");

  await tab('Site');
  await button(page, 'Start Replay').click();
  await button(page.getByRole('dialog'), 'Start Replay').click();
  await expect(page.getByText(/Replayed \d+ events/)).toBeVisible();
  await expectUsable(page);

  smtp.replies.set(phisher.email, '550 5.2.2 Mailbox full');
  await phisher.visitor.must('POST', '/api/auth/recover', { email: phisher.email });
  await server.jobsDone();
  await tab('Jobs');
  await expect(page.getByRole('list', { name: 'Failed jobs' })).toContainText(/Sign in mail.*Mailbox full.*given up/);
  await expectUsable(page);
  smtp.replies.clear();
  await smtp.mailAfter(phisher.email, () => button(page, 'Retry').click());

  await tab('Audit');
  await expect(page.getByRole('list', { name: 'Audit list' }).locator('strong')).toHaveText([
    'Site: retry job',
    'Site: replay',
    'Site: set texts',
    'Page: unblock',
    'Host: unban',
    'Host: ban',
    'Page: block',
  ]);
});

test("with sign-ups by invitation, only the operator's link offers the form", async ({ page }) => {
  server.settings.SIGNUPS = 'invitation';
  await server.restart();
  await page.goto(`${server.url}/auth`);
  await expect(page.getByText('Sign-ups are by invitation')).toBeVisible();
  await expect(button(page, 'Sign up')).toBeHidden();

  await page.goto('about:blank');
  await page.goto((await server.run('user', 'invite')).stdout.trim());
  const { username, email, password } = newAccount();
  for (const [label, value] of Object.entries({
    Username: username,
    'Display Name': 'Mira',
    Email: email,
    Password: password,
    'Confirm Password': password,
  }))
    await field(page, label).fill(value);
  await button(page, 'Create Account').click();
  await expect(page.getByRole('heading', { name: 'Confirm your email' })).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { PASSWORD, publishedPage } from '../support/client';
import { casesOf } from '../support/full';
import { halves } from '../support/pictures';
import { freePort, Server } from '../support/server';
import { button, expect, expectUsable, field, link, stat, test, toast } from './support/fixtures';
import { NGINX, startNginx } from './support/nginx';

test.describe('behind nginx, which ends TLS', () => {
  test.skip(!NGINX, 'nginx is not installed');
  test.use({ ignoreHTTPSErrors: true });

  async function behindProxy(context, { settings = {}, stripsPath = false }, work) {
    const port = await freePort();
    const site = `https://linkfold.test:${port}/bio`;
    const server = await Server.start({ PUBLIC_URL: site, TRUST_PROXY: 1, ...settings });
    const stopNginx = await startNginx(port, server.settings.PORT, { stripsPath });
    try {
      await work({ site, server, ...(await publishedPage(server)) });
    } finally {
      for (const open of context.browser().contexts())
        await Promise.all(open.pages().map((page) => page.goto('about:blank')));
      await Promise.all([stopNginx(), server.stop()]);
    }
  }

  async function signIn(page, url, { user }) {
    await page.goto(url);
    await field(page, 'Email').fill(user.email);
    await field(page, 'Password').fill(PASSWORD);
    await button(page, 'Sign In').click();
  }

  for (const stripsPath of casesOf([false, true], [true])) {
    test(`everything works under a path that it ${stripsPath ? 'strips' : 'keeps'}`, ({ page, context, newVisitor }) =>
      behindProxy(context, { stripsPath }, async ({ site, server, owner, path }) => {
        const visitor = await newVisitor({ ignoreHTTPSErrors: true });
        const addresses = [];
        for (const tab of [page, visitor]) tab.on('request', (request) => addresses.push(request.url()));

        await signIn(page, `${site}/profile`, owner);
        const buffer = await halves(200, 200).png().toBuffer();
        await page.locator('input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
        await button(page, 'Save Picture').click();
        await expect(toast(page)).toContainText('Profile Updated');
        await page.goto(`${site}/dashboard`);
        await expect(link(page, 'View Profile')).toHaveAttribute('href', site + path);

        const response = await visitor.goto(site + path);
        await expect(stat(page, 'Profile Views')).toHaveText('1');
        await owner.addLink({ title: 'Live' });
        await expect(link(visitor, 'Live')).toBeVisible();
        await expect(visitor.locator('meta[property="og:image"]')).toHaveAttribute(
          'content',
          new RegExp(`^${site}/u/\\w+/share`),
        );
        expect(response.headers()['strict-transport-security']).toMatch(/^max-age=/);

        expect(
          addresses.filter(
            (url) => !/^(blob|data):/.test(url) && (!url.startsWith(`${site}/`) || url.includes('/bio/bio')),
          ),
        ).toEqual([]);
        expect((await context.cookies()).map(({ secure, path: scope }) => [secure, scope]).sort()).toEqual([
          [true, '/bio/'],
          [true, '/bio/api/auth'],
          [true, '/bio/api/auth'],
        ]);
        await expect(page.getByText('For whoever runs this site')).toHaveCount(0);
        expect(server.logs.filter(({ level }) => level !== 'info')).toEqual([]);

        await page.goto(`${site}/api/docs`);
        await expect(page.getByText('Read who runs this installation')).toBeVisible();
      }));
  }

  test('wrong settings are named in the app and in the log', ({ page, context }) =>
    behindProxy(
      context,
      { settings: { PUBLIC_URL: 'http://localhost:3000/bio', TRUST_PROXY: 0 } },
      async ({ site, server, owner }) => {
        await signIn(page, `${site}/dashboard`, owner);
        await expect(page.getByRole('alert')).toHaveText([
          new RegExp(`reached at ${site}.*Set PUBLIC_URL`),
          /Set TRUST_PROXY/,
        ]);
        expect(
          server.logs
            .filter(({ level }) => level === 'warn')
            .map(({ msg }) => /Set (\w+)/.exec(msg)[1])
            .sort(),
        ).toEqual(['PUBLIC_URL', 'TRUST_PROXY']);
      },
    ));
});

test('closed sign-ups leave no sign-up button', async ({ page, context }) => {
  const server = await Server.start({ SIGNUPS: 'closed' });
  try {
    for (const path of ['/', '/auth', '/examples']) {
      await page.goto(server.url + path);
      await expect(link(page, 'Sign In')).toBeVisible();
      await expect(
        page.locator(':is(a, button):not([inert] *)').filter({ hasText: /start|sign up|make your own/i }),
      ).toHaveCount(0);
    }
  } finally {
    await context.close();
    await server.stop();
  }
});

test('a creator downloads their data and deletes their account', async ({ page, creator, expectedErrors }) => {
  expectedErrors.push(/403.*api\/account/);
  await page.goto('/profile');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download My Data').click()]);
  expect(Object.keys(unzipSync(readFileSync(await file.path())))).toContain('page.json');

  await button(page, 'Delete My Account').click();
  await field(page, 'Your Password').fill('not it');
  await button(page, 'Delete Everything').click();
  await expect(page.getByRole('dialog')).toContainText('Your current password is not correct');
  await expectUsable(page);
  await field(page, 'Your Password').fill(PASSWORD);
  await button(page, 'Delete Everything').click();
  await expect(toast(page)).toContainText('Account deleted');
  await expect(page).toHaveURL('/');
  expect((await creator.post('/api/auth/login', { email: creator.user.email, password: PASSWORD })).status).toBe(401);
});

import { SCREENS } from '@domain/api/screens';
import { PASSWORD } from '../support/client';
import { button, expect, expectUsable, field, link, PHONE_SCREEN, signInNew, test } from './support/fixtures';
import { clippedTexts, latinWords, translatorInto, usePseudoLanguage } from './support/languages';

const settled = async (page) => {
  await expect(page.getByRole('heading', { level: 1 }).first()).toBeAttached();
  await expect(page.locator('.ant-skeleton, .ant-spin')).toHaveCount(0);
};

/** Goes there as a link in the app does, which is quicker than loading it again. */
async function open(page, path) {
  const before = await page.title();
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(page).not.toHaveTitle(before);
  await settled(page);
}

const NAMES =
  `Linkfold Instagram Twitter YouTube Spotify SoundCloud Vimeo Apple Music Bandcamp Linktree LinkStack PDF QR MB
  Calendly MCP API CSV English Deutsch Español Espa ol Fran ais Portugu`.split(/\s+/);

test('a restaurant is built in Arabic, mirrored and without an English word', async ({ server, newVisitor }) => {
  const page = await newVisitor({ ...PHONE_SCREEN, locale: 'ar-EG', timezoneId: 'Africa/Cairo' });
  const t = translatorInto('ar');
  const sheet = page.getByRole('dialog');
  const expectArabic = async () =>
    expect
      .soft(
        (await latinWords(page)).filter((word) => !NAMES.includes(word)),
        page.url(),
      )
      .toEqual([]);
  const catalogues = [];
  page.on('request', (request) => catalogues.push(...(/\/(\w\w)\.generated/.exec(request.url())?.slice(1) ?? [])));

  await page.goto(server.url);
  await link(page, t('Start Free')).first().tap();
  await field(page, t('Display Name')).fill('مطعم الياسمين');
  await field(page, t('Email')).fill(`yasmin_${Date.now()}@example.com`);
  for (const label of ['Password', 'Confirm Password']) await field(page, t(label)).fill(PASSWORD);
  await expectArabic();
  await button(page, t('Create Account')).tap();
  await button(page, t('Restaurant')).tap();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect((await link(page, t('Dashboard')).boundingBox()).x).toBeGreaterThan(250);
  await expectArabic();

  await button(page, t('Add a link to book a table')).tap();
  await field(sheet, t('URL')).fill('@yasmin');
  await field(sheet, t('URL')).press('Enter');
  await expect(field(sheet, t('URL'))).toHaveAttribute('aria-invalid', 'true');
  await expectArabic();
  await field(sheet, t('URL')).fill('yasmin.example/book');
  await field(sheet, t('Title')).fill('احجز طاولة');
  await field(sheet, t('Title')).press('Enter');
  await button(page, t('Publish')).tap();
  await expect(page.getByText(t('Profile published!'), { exact: true })).toBeVisible();
  await expectArabic();
  for (const path of [SCREENS.links, SCREENS.customize, SCREENS.dashboard, SCREENS.history, SCREENS.analytics]) {
    await open(page, path);
    await expectArabic();
  }
  await expectUsable(page);
  expect(new Set(catalogues)).toEqual(new Set(['ar']));
});

test("the account's language wins over the browser's, and can be changed", async ({ server, newVisitor }) => {
  const page = await newVisitor({ ...PHONE_SCREEN, locale: 'fr-CA' });
  await page.goto(`${server.url}/auth`);
  await expect(page.getByRole('heading', { name: translatorInto('fr')('Sign in') })).toBeVisible();

  const creator = await signInNew(server, page.context());
  await creator.must('PUT', '/api/account/language', { language: 'ja' });
  await page.goto(`${server.url}/dashboard`);
  const t = translatorInto('ja');
  await button(page, t('Open menu')).tap();
  await field(page, t('App language')).selectOption({ label: 'Deutsch' });
  await expect(link(page, translatorInto('de')('History')).first()).toBeVisible();
  expect((await creator.must('GET', '/api/auth/user')).language).toBe('de');

  await creator.must('PUT', '/api/account/language', { language: 'ar' });
  await page.goto(`${server.url}/builder`);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('.lf[lang=en]')).toHaveCSS('direction', 'ltr');
});

test('nothing is clipped at 390 px in a language that is 40% longer', async ({ server, newVisitor }) => {
  const page = await newVisitor({ ...PHONE_SCREEN, locale: 'de', reducedMotion: 'reduce' });
  await usePseudoLanguage(page);
  const expectWhole = async (where = page.url()) => expect.soft(await clippedTexts(page), where).toEqual([]);
  for (const path of [SCREENS.landing, SCREENS.auth]) {
    await page.goto(server.url + path);
    await expect(page.getByRole('heading', { level: 1 }).first()).toContainText('ë');
    await expectWhole();
  }

  const creator = await signInNew(server, page.context());
  await creator.must('PUT', '/api/account/language', { language: 'de' });
  for (const title of 'AB') await creator.addLink({ title });
  await server.run('user', 'operator', creator.user.email);
  await creator.must('POST', '/api/draft');
  await page.goto(server.url + SCREENS.help);
  await settled(page);
  const names =
    `dashboard analytics history clientReport assistant mcpSettings profile pages team subscribers admin links
    customize inbox payments shortLinks`.split(/\s+/);
  for (const path of [...names.map((name) => SCREENS[name]), '/builder#publish', '/builder']) {
    await open(page, path);
    await expectWhole();
    for (const tab of (await page.getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
      await tab.dispatchEvent('click');
      await expectWhole(`${path}, ${await tab.textContent()}`);
    }
  }

  await page.goto(`${server.url}/draft/builder`);
  await expect(button(page, 'Addëë')).toBeVisible();
  await expectWhole();

  const kinds = page.getByRole('dialog').locator('[aria-describedby^=blurb]');
  await button(page, 'Addëë').tap();
  await expect(kinds.first()).toBeVisible();
  for (let left = await kinds.count(); left > 0; left--) {
    await kinds.nth(left - 1).dispatchEvent('click');
    await expect(page.getByRole('dialog').locator('form')).toBeVisible();
    await expectWhole(await page.locator('.ant-modal-title').textContent());
    await button(page, 'Cancelëëë').dispatchEvent('click');
    await button(page, 'Addëë').dispatchEvent('click');
  }
  await expectWhole();
});

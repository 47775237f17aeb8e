import { linkIn } from '../support/audience';
import { PDF } from '../support/blocks';
import { PHONE } from '../support/client';
import { confirmedPage } from '../support/mail-site';
import { Server } from '../support/server';
import { startSmtp } from '../support/smtp';
import { startStripe, STRIPE_KEY } from '../support/stripe.cjs';
import { button, expect, expectUsable, field, link, PHONE_SCREEN, shareSession, test, toast } from './support/fixtures';

let smtp, stripe, site;
test.beforeAll(async () => {
  [smtp, stripe] = [await startSmtp(), await startStripe()];
  site = await Server.start({ ...smtp.settings, STRIPE_API_URL: stripe.url });
});
test.afterAll(async () => {
  await site.stop();
  await Promise.all([smtp.close(), stripe.close()]);
  expect(site.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
// Playwright tries to run its own script in the mail's preview.
test.use({ ...PHONE_SCREEN, expectedErrors: [/Blocked script execution in 'about:srcdoc'/] });

const FAN = 'theo@example.com';

test('a visitor gets a PDF and a mailing, leaves, writes and buys, and each counts under its source', async ({
  page,
  newVisitor,
}) => {
  const { owner, path } = await confirmedPage(site, smtp);
  await shareSession(owner, page.context());
  const sheet = page.getByRole('dialog');
  const upload = () =>
    sheet.locator('input[accept*=pdf]').setInputFiles({ name: 'songs.pdf', mimeType: 'application/pdf', buffer: PDF });
  async function add(noun, title, fill = async () => {}) {
    await button(page, 'Add').tap();
    await button(sheet, noun).tap();
    await field(sheet, 'Title').fill(title);
    await fill();
    await button(sheet, `Add ${noun}`).tap();
    await expect(sheet).toBeHidden();
  }
  async function goTo(place) {
    await page.getByRole('button', { name: /^Open menu/ }).tap();
    await sheet.getByRole('link', { name: place }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(place);
  }

  await page.goto(`${site.url}/builder`);
  await add('Sign-up Form', 'Free songs', upload);
  await add('Contact Form', 'Book me', () => field(sheet, 'More questions (optional)').fill('When?'));
  await add('Product', 'Songbook', async () => {
    await field(sheet, 'Price').pressSequentially('12,50');
    await upload();
    await expect(sheet).toContainText('once you have connected Stripe');
  });
  await goTo('Payments');
  await field(page, 'Restricted key').fill(STRIPE_KEY);
  await button(page, 'Connect Stripe').tap();
  await expect(toast(page)).toContainText('Stripe connected');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(STRIPE_KEY);

  const fan = await newVisitor({ ...PHONE_SCREEN, userAgent: PHONE });
  const download = async () => (await fan.request.get(await link(fan, 'Download the PDF').getAttribute('href'))).body();
  const form = (title) => fan.locator('form', { hasText: title });
  await fan.goto(site.url + path, { referer: 'http://l.instagram.com/' });
  await expect(button(fan, 'Buy for $12.50')).toBeVisible();
  await expectUsable(fan);
  await field(form('Free songs'), 'Email').fill(FAN);
  const confirmation = await smtp.mailAfter(FAN, () => button(fan, 'Get the PDF').tap());
  await fan.goto(linkIn(confirmation, 'confirm'));
  await smtp.mailAfter(FAN, () => button(fan, 'Confirm').tap());
  expect(await download()).toEqual(PDF);

  await goTo('Mailings');
  await button(page, 'Write a Mailing').tap();
  await field(page, 'Subject').fill('New single');
  await field(page, 'Text').fill('Out **now**');
  await expect(page.frameLocator('iframe').locator('strong')).toHaveText('now');
  await button(page, 'Review and Send').tap();
  await expect(sheet).toContainText('It is for 1 subscriber.');
  const mailing = await smtp.mailAfter(FAN, () => button(sheet, 'Send Now').tap());
  await fan.goto(/Visit .*: (\S+)/.exec(mailing.text)[1]);
  await field(form('Book me'), 'Email').fill(FAN);
  await field(form('Book me'), 'When?').fill('In May');
  await field(form('Book me'), 'Message').fill('Are you free?');
  await button(fan, 'Send').tap();
  await expect(form('Book me')).toContainText('Your message has been sent');
  await fan.request.post(linkIn(mailing, 'unsubscribe'), { form: { 'List-Unsubscribe': 'One-Click' } });

  await fan.goto(`${site.url}${path}?utm_source=tiktok`);
  await button(fan, 'Buy for $12.50').tap();
  await fan.waitForURL(`${stripe.url}/**`);
  await field(fan, 'Email').fill(FAN);
  await button(fan, 'Pay').tap();
  expect(await download()).toEqual(PDF);

  await page.goto(`${site.url}/analytics`);
  const rows = page.getByRole('region', { name: 'Results by Source' }).locator('tbody tr');
  await expect(rows).toHaveText([/TikTok\s*0\s*0\s*1\s*\$12\.50/, /Instagram\s*1\s*0\s*0/, /newsletter\s*0\s*1\s*0/]);
  await expect(button(page, 'Open menu, 1 new message')).toBeVisible();
  await expectUsable(page);
  for (const [place, text] of [
    ['Inbox', /newsletter.*In May.*Are you free/],
    ['Payments', /Songbook · \$12\.50.*Paid.*TikTok/],
    ['Mailings', /New single.*Sent.*1 sent/],
    ['Subscribers', /Nobody is subscribed/],
  ]) {
    await goTo(place);
    await expect(page.getByRole('main')).toContainText(text);
    await expectUsable(page);
    if (place === 'Inbox')
      await expect(link(page, 'Reply')).toHaveAttribute(
        'href',
        /\?subject=Your%20message&body=.*%3E%20Are%20you%20free/,
      );
  }
});

test('a release counts down and then shows its services, beside tips and a booking page', async ({
  page,
  newVisitor,
}) => {
  const { owner, path } = await confirmedPage(site, smtp);
  await shareSession(owner, page.context());
  await owner.must('POST', '/api/blocks', { kind: 'tips', title: 'Tip jar' });
  await owner.must('POST', '/api/blocks', {
    kind: 'link',
    title: 'Lessons',
    url: 'cal.com/mira/30min',
    display: 'player',
  });
  await owner.must('POST', '/api/blocks', {
    id: 'single',
    kind: 'release',
    title: 'Night',
    services: ['nova.bandcamp.com/album/night'],
    releaseAt: '2100-01-01T00:00Z',
  });
  await page.goto(`${site.url}/payments`);
  await field(page, 'IBAN, for Europe').fill('DE89 3704 0044 0532 0130 01');
  await field(page, 'Account holder').fill('Mira Sample');
  await button(page, 'Save Tip Details').tap();
  await expect(page.getByText('That IBAN has a typo')).toBeVisible();
  await field(page, 'IBAN, for Europe').fill('DE89 3704 0044 0532 0130 00');
  await button(page, 'Save Tip Details').tap();
  await expect(toast(page)).toContainText('Tip details saved');

  const fan = await newVisitor(PHONE_SCREEN);
  await fan.route('https://cal.com/**', (route) => route.fulfill({ body: 'Pick a time' }));
  await fan.goto(site.url + path);
  await expect(fan.locator('time')).toHaveText(/^[\d,]+d \d+h \d+m$/);
  await fan.getByText('SEPA').tap();
  await expect(fan.getByRole('img', { name: /QR code/ })).toHaveJSProperty('complete', true);
  await expectUsable(fan);
  await fan.getByRole('link', { name: /Lessons/ }).tap();
  await expect(fan.frameLocator('iframe').getByText('Pick a time')).toBeVisible();
  await owner.must('PATCH', '/api/blocks/single', { releaseAt: new Date(Date.now() + 1500).toISOString() });
  await expect(link(fan, 'Bandcamp')).toBeVisible();
  await expect(button(fan, 'Tell me when it is out')).toBeHidden();
});

test('a pasted list is kept until it is imported, as a preview saves nothing', async ({ page, creator }) => {
  await creator.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  await page.goto('/subscribers');
  await button(page, 'Import a List').click();
  await page.getByLabel(/Or paste/).fill('fan@example.com');
  await page.getByLabel(/How did they agree/).fill('At the merch table');
  await page.getByRole('dialog').getByRole('checkbox').check();
  await button(page, 'Preview Import').click();
  await expect(button(page, 'Preview Import')).toBeHidden();

  await page.reload();
  await button(page, 'Import a List').click();
  await expect(page.getByLabel(/Or paste/)).toHaveValue('fan@example.com');
});

test("a mailing outlasts a test and a reload, beside a copy and a colleague's change", async ({ page }) => {
  const { owner } = await confirmedPage(site, smtp);
  await shareSession(owner, page.context());
  const { id } = await owner.must('POST', '/api/mailings', { subject: 'Earlier', text: 'x', blockIds: ['gone'] });
  await page.goto(`${site.url}/mailings?edit=new`);
  await field(page, 'Subject').fill('New single');
  await field(page, 'Text').fill('Out now');
  await page.goto(`${site.url}/mailings?edit=new&copy=${id}`);
  await expect(field(page, 'Subject')).toHaveValue('Earlier');
  await expect(page.getByText('No longer on your page')).toBeVisible();

  await button(page, 'Back').click();
  await button(page, 'Write a Mailing').click();
  await button(page, 'Send a Test').click();
  await expect(toast(page)).toContainText('Test sent');
  await field(page, 'Subject').fill('New album');
  await page.reload();
  await expect(field(page, 'Subject')).toHaveValue('New album');

  const path = `/api/mailings/${new URL(page.url()).searchParams.get('edit')}`;
  await owner.must('PATCH', path, { text: 'An hour of rewriting' });
  await button(page, 'Review and Send').click();
  await expect(toast(page)).toContainText('Someone else has changed this mailing.');
  await expect(field(page, 'Text')).toHaveValue('An hour of rewriting');
  expect(await owner.must('GET', path)).toMatchObject({ subject: 'New album', text: 'An hour of rewriting' });
});

test.describe(() => {
  test.use({ expectedErrors: [/404 .*api\/mailings\//] });

  test('the address of a deleted draft says so, and opens no blank editor', async ({ page }) => {
    const { owner } = await confirmedPage(site, smtp);
    await shareSession(owner, page.context());
    const { id } = await owner.must('POST', '/api/mailings', { subject: 'Earlier', text: 'x' });
    await owner.must('DELETE', `/api/mailings/${id}`);
    await page.goto(`${site.url}/mailings?edit=${id}`);
    await expect(page.getByText('That mailing no longer exists.')).toBeVisible();
    await expect(field(page, 'Subject')).toBeHidden();
    await button(page, 'Back').click();
    await expect(page.getByText('Nothing written yet')).toBeVisible();
  });
});

test('a day without its time is not saved, a kept moment shows, and an untouched field follows a change', async ({
  page,
  creator,
}) => {
  await creator.must('POST', '/api/blocks', { kind: 'release', title: 'Night', services: ['https://night.example'] });
  await page.goto('/builder');
  await button(page, 'Change Night').click();
  const [sheet, moment] = [page.getByRole('dialog'), page.locator('[type=datetime-local]')];
  await moment.pressSequentially('06012099');
  await button(sheet, 'Save Changes').click();
  await expect(moment).toBeFocused();
  await moment.fill('0027-06-01T18:00');
  await button(sheet, 'Save Changes').click();
  await expect(moment).toBeFocused();
  await moment.fill('2099-06-01T18:00');
  await page.keyboard.press('Escape');
  await button(page, 'Change Night').click();
  await expect(moment).toHaveValue('2099-06-01T18:00');

  const setIban = (iban) => creator.must('PUT', '/api/payments/tips', { iban, name: 'Mira' });
  await setIban('DE89370400440532013000');
  await page.goto('/payments');
  await expect(field(page, 'IBAN, for Europe')).toHaveValue('DE89370400440532013000');
  await setIban('DE02120300000000202051');
  await expect(field(page, 'IBAN, for Europe')).toHaveValue('DE02120300000000202051');
});

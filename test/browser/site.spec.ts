import { publishedPage } from '../support/client';
import { button, expect, link, test } from './support/fixtures';

test('the landing page shows real totals, leads on, and loads no editor or charts', async ({ page, server }) => {
  await publishedPage(server);
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const [totals] = await Promise.all([page.waitForResponse('**/api/site/totals'), page.goto('/')]);
  const { pages, links, clicks } = await totals.json();
  await expect(page.getByRole('definition')).toHaveText([pages, links, clicks].map(String));

  const code = (await Promise.all(scripts)).join('');
  expect(code).toContain('Start Free');
  for (const marker of ['sortableInfo', 'Reset to Theme', 'reconnectionDelay', 'echarts'])
    expect(code.includes(marker), marker).toBe(false);

  const header = page.getByRole('banner');
  await expect(header).toHaveCSS('backdrop-filter', 'none');
  await link(page, 'See How It Works').click();
  await expect(page.getByRole('heading', { name: 'How it works' })).toBeInViewport();
  await expect(header).toHaveCSS('backdrop-filter', 'blur(12px)');
  await expect(page.getByRole('contentinfo')).toContainText(`© ${new Date().getFullYear()}`);

  await link(page, 'View Examples').click();
  await expect(page.locator('.lf')).toHaveCount(12);
  for (const name of ['Help', 'Privacy', 'Terms', 'Contact']) {
    await link(page, name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByRole('main')).toContainText('Example Org');
  }
  await link(page, 'Pricing').click();
  await expect(page.getByRole('heading', { name: 'Always Free' })).toBeInViewport();
});

test('Get Started leads a signed-in creator to the dashboard', async ({ page, creator }) => {
  await page.goto('/');
  await link(page, 'Get Started').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Welcome, ${creator.user.displayName}`);
});

test('an unknown path is a 404 with a way home', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404.*no\/such\/screen/);
  expect((await page.goto('/no/such/screen')).status()).toBe(404);
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await link(page, 'Return to Home').click();
  await expect(page).toHaveURL('/');
});

test('a crash shows its message, and both buttons recover', async ({ page, creator, expectedErrors }) => {
  expectedErrors.push(/TypeError/);
  const broken = { ...(await creator.page()), blocks: null };
  await page.route('**/api/page', (route) => route.fulfill({ json: broken }));
  await page.goto('/dashboard');
  await expect(page.getByRole('main')).toContainText(/Something went wrong.*null/);
  await page.unroute('**/api/page');
  await button(page, 'Try Again').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');

  await page.route('**/api/page', (route) => route.fulfill({ json: broken }));
  await creator.addLink();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.unroute('**/api/page');
  await button(page, 'Reload Page').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');
});

test('the API documentation renders', async ({ page }) => {
  await page.goto('/api/docs');
  await expect(page.getByText('Read who runs this installation')).toBeVisible();
});

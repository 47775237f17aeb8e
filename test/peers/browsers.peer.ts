import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { THEME_IDS } from '@domain/theme/themes';
import { addEveryKind } from '../support/blocks';
import { logIn, PASSWORD, publishedPage } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { halves } from '../support/pictures';
import { useServer } from '../support/use-server';
import { eventually } from '../support/wait';
import { useCleanUp } from './support/clean-up';
import { startFirefox, startWebKit } from './support/engines';

const PICTURES = join(__dirname, '../../test-results/peers');
const PHONE = { width: 390, height: 844 };

const server = useServer();
const { newFolder } = useEmbedded();
const later = useCleanUp();

/** Runs in the page. Gives the middle of a control with that name, if nothing covers it. */
function locate(name) {
  for (const control of document.querySelectorAll<HTMLInputElement>('a, button, input, textarea')) {
    const labels = [...(control.labels ?? [])].map(({ textContent }) => textContent);
    const names = [control.getAttribute('aria-label'), control.textContent, control.placeholder, ...labels];
    if (control.disabled || !names.some((text) => text?.trim() === name)) continue;
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

describe.each([
  ['firefox', startFirefox],
  ['webkit', startWebKit],
])('in %s', (name, start) => {
  async function openBrowser(size) {
    const browser = await start(newFolder(), size);
    later(browser.stop);
    const text = () => browser.evaluate(() => document.body.innerText);
    async function tap(label) {
      const point = await eventually(async () => {
        const first = await browser.evaluate(locate, label);
        if (!first) throw new Error(`No "${label}" to tap among: ${await text()}`);
        // Longer than the app covers a tapped spot, and a sheet slides.
        await setTimeout(450);
        expect(await browser.evaluate(locate, label)).toEqual(first);
        return first;
      });
      await browser.clickAt(point);
    }
    return {
      ...browser,
      tap,
      type: (label, typed) => tap(label).then(() => browser.keys(typed)),
      see: (pattern) => eventually(async () => expect(await text()).toMatch(pattern)),
      /** Saves a picture to look at, once it is known that nothing is wider than the screen. */
      async look(subject) {
        await eventually(async () => expect(await browser.evaluate(() => document.fonts.status)).toBe('loaded'));
        mkdirSync(PICTURES, { recursive: true });
        writeFileSync(join(PICTURES, `${name}-${subject}.png`), await browser.screenshot());
        const [widest, screen] = await browser.evaluate(() => [document.documentElement.scrollWidth, innerWidth]);
        expect({ subject, screen, fits: widest <= screen }).toEqual({ subject, screen: size.width, fits: true });
      },
    };
  }

  test('a creator signs up, edits and publishes, a fan subscribes and clicks, and the report shows it', async () => {
    const [creator, fan] = [await openBrowser(PHONE), await openBrowser(PHONE)];
    await creator.goto(server.url);
    await creator.tap('Start Free');
    await creator.type('Display Name', `nova ${name}`);
    await creator.type('Email', `${name}@example.com`);
    await creator.type('Password', PASSWORD);
    await creator.type('Confirm Password', `${PASSWORD}\n`);
    const title = `${new URL(server.url).host}/health`;
    await creator.type('Address to add', `http://${title}\n`);
    await creator.tap(`Change ${title}`);
    await creator.type('Title', ' shop');
    await creator.look('editor');
    await creator.tap('Save Changes');
    await creator.tap('Publish');
    await creator.see('Profile published!');
    const owner = await logIn(server, `${name}@example.com`);
    await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'Hear it first' });

    await fan.goto((await owner.page()).url);
    await fan.type('Email', 'fan@example.com\n');
    await eventually(async () => expect((await owner.must('GET', '/api/subscribers')).total).toBe(1));
    await fan.tap(`${title} shop`);

    await eventually(async () => expect(await owner.stats()).toMatchObject({ totalViews: 1, totalClicks: 2 }));
    await creator.tap('Analytics');
    await creator.see(/Total Clicks\s+2\b/);
    await creator.see(`${title} shop`);
    await creator.look('analytics');
  }, 180_000);

  test('a page with every kind of block fits a phone in every theme', async () => {
    const [{ owner, path }, visitor] = [await publishedPage(server), await openBrowser(PHONE)];
    await addEveryKind(owner, { language: 'en-GB' });
    const { id: pictureId } = await owner.must('POST', '/api/pictures', await halves(200, 200).png().toBuffer());
    await owner.must('PUT', '/api/page/picture', { pictureId });
    for (const id of THEME_IDS) {
      await owner.must('PUT', '/api/theme', { id });
      await owner.must('PATCH', '/api/page', { bio: `Slow synths in ${id}` });
      await visitor.goto(`${server.url}${path}?${id}`);
      await visitor.see(new RegExp(`Slow synths in ${id}`, 'i'));
      await visitor.look(id);
    }
  }, 180_000);
});

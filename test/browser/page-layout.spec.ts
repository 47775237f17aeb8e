import { setTimeout } from 'node:timers/promises';
import { LINK_DISPLAYS } from '@domain/blocks/kinds/link';
import { CHOICES } from '@domain/theme/settings';
import { THEME_IDS, THEMES } from '@domain/theme/themes';
import { publishedPage } from '../support/client';
import { casesOf } from '../support/full';
import { halves } from '../support/pictures';
import { button, expect, link, PHONE_SCREEN, test } from './support/fixtures';

test.use(PHONE_SCREEN);

const VIDEO = 'https://youtu.be/abcDEF12345';
const TITLES = [
  'Shop',
  'Tickets for every date of the spring tour, in every town',
  'تذاكر جولة الربيع في جميع المدن والقرى',
];

/** Runs in the page. Names whatever lies over something else in its link, or sticks out of it. */
function collisions() {
  const boxesOfText = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return [...range.getClientRects()];
  };
  const boxOfMark = (element, link) => {
    const { content, right, top, width, height, marginTop } = getComputedStyle(element, '::after');
    if (content === 'none') return [];
    const outer = link.getBoundingClientRect();
    const [x, y] = [
      outer.right - parseFloat(right) - parseFloat(width),
      outer.top + parseFloat(top) + parseFloat(marginTop),
    ];
    return [new DOMRect(x, y, parseFloat(width), parseFloat(height))];
  };
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 4 && b.top < a.bottom - 4;

  return [...document.querySelectorAll('.lf-link, .lf-heading')].flatMap((link) => {
    const all = (selector) => [...link.querySelectorAll(selector)];
    const parts = Object.entries({
      text: all('h2, .lf-title, .lf-description').flatMap(boxesOfText),
      picture: all('.lf-icon, .lf-symbol, img.lf-cover, .lf-square img').map((picture) =>
        picture.getBoundingClientRect(),
      ),
      mark: [link, ...all('.lf-play')].flatMap((element) => boxOfMark(element, link)),
    }).flatMap(([name, boxes]) => boxes.map((box) => ({ name, box })));
    const outer = link.getBoundingClientRect();
    const isOutside = ({ left, right, top, bottom }) =>
      left < Math.max(0, outer.left) - 1 ||
      right > Math.min(innerWidth, outer.right) + 1 ||
      top < outer.top - 4 ||
      bottom > outer.bottom + 4;
    return parts.flatMap(({ name, box }) => [
      ...(isOutside(box) ? [`${name} outside ${link.outerHTML}`] : []),
      ...parts
        .filter((other) => other.name > name && overlap(box, other.box))
        .map((other) => `${name} on ${other.name} in ${link.outerHTML}`),
    ]);
  });
}

/** Runs in the page. The words of the name that are split over lines. */
function brokenWords() {
  const name = document.querySelector('h1').firstChild;
  return [...name.textContent.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(name, index);
    range.setEnd(name, index + word.length);
    return range.getClientRects().length > 1 ? [word] : [];
  });
}

/** Runs in the page. What the share button covers of the picture and the name. */
function underShareButton() {
  const button = document.querySelector('.lf-share').getBoundingClientRect();
  const name = new Range();
  name.selectNodeContents(document.querySelector('h1'));
  const parts = { picture: document.querySelector('.lf-picture'), name };
  const isUnder = ({ left, right, top, bottom }) =>
    left < button.right - 4 && button.left < right - 4 && top < button.bottom - 4 && button.top < bottom - 4;
  return Object.keys(parts).filter((part) => [...parts[part].getClientRects()].some(isUnder));
}

test('no theme or alignment draws one part over another, or breaks a long surname', async ({ server, page }) => {
  const { owner, path } = await publishedPage(server, { displayName: 'Maximiliane Wolfeschlegelmann' });
  const { id: thumbnailId } = await owner.must(
    'POST',
    '/api/pictures?use=thumbnail',
    await halves(64, 64).png().toBuffer(),
  );
  await owner.must('PUT', '/api/page/picture', { pictureId: thumbnailId });
  for (const title of TITLES) {
    await owner.addLink({ title, description: title, type: 'heading', url: undefined });
    for (const display of LINK_DISPLAYS) {
      for (const picture of [{}, { icon: '🎧' }, { thumbnailId }])
        await owner.addLink({ title, url: VIDEO, display, ...picture, description: title === 'Shop' ? '' : title });
    }
  }

  const looks = [
    { alignment: 'left' },
    { alignment: 'center' },
    { alignment: 'right', fontFamily: 'Montserrat', fontSize: 'large', profileBackgroundColor: 'white' },
  ];
  for (const [index, id] of THEME_IDS.entries()) {
    for (const customSettings of casesOf(looks, [looks[index % looks.length]])) {
      await page.goto('about:blank');
      await owner.must('PUT', '/api/theme', { id });
      await owner.must('PATCH', '/api/theme', { customSettings });
      await page.goto(path);
      await page.evaluate(() => document.fonts.ready);
      for (const width of [320, 800]) {
        await page.setViewportSize({ width, height: 700 });
        const found = [];
        for (const check of [collisions, brokenWords, underShareButton]) found.push(...(await page.evaluate(check)));
        expect.soft(found.slice(0, 2), `${id}, ${customSettings.alignment}, ${width} px`).toEqual([]);
      }
    }
  }
});

test('tiles sit two in a row, and one that is left over fills its row, in every theme', async ({ server, page }) => {
  const { owner, path } = await publishedPage(server);
  for (const display of ['tile', 'tile', 'tile', 'button', 'tile']) await owner.addLink({ display });
  for (const id of THEME_IDS) {
    await owner.must('PUT', '/api/theme', { id });
    await page.goto(path);
    const list = await page.locator('.lf-links').boundingBox();
    const boxes = await Promise.all((await page.locator('.lf-links > li').all()).map((item) => item.boundingBox()));
    expect(
      boxes.map(({ width }) => Math.round((2 * width) / list.width)),
      id,
    ).toEqual([2, 1, 1, 2, 2, 2]);
    expect(boxes[1].y, id).toBe(boxes[2].y);
    expect(boxes[1].height, id).toBeCloseTo(boxes[1].width, 0);
  }
});

test('a name in a display face moves nothing when that font comes late', async ({ server, page }) => {
  const { owner, path } = await publishedPage(server, { displayName: 'Eastside Repair Café' });
  await owner.addLink({ title: 'This week', type: 'heading', url: undefined });
  await owner.addLink();
  await page.route(/(fraunces|oswald|playfair|space-mono|unbounded|zilla).*woff2$/, (route) =>
    setTimeout(300).then(() => route.continue()),
  );
  for (const id of THEME_IDS.filter((each) => THEMES[each].settings.headingFont !== 'same')) {
    await page.goto('about:blank');
    await owner.must('PUT', '/api/theme', { id });
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    const linksTop = () =>
      page.evaluate(() => (document.querySelector('.lf-row') as HTMLElement).getBoundingClientRect().top);
    const before = await linksTop();
    expect(await page.evaluate(() => document.fonts.status), id).toBe('loading');
    await page.evaluate(() => document.fonts.ready);
    expect(await linksTop(), id).toBeCloseTo(before, 0);
  }
});

test('a first visit at 70 ms and 10 Mbit/s gets the chosen font, and nothing visibly moves', async ({
  server,
  page,
}) => {
  const { owner, path } = await publishedPage(server);
  await owner.must('PATCH', '/api/page', {
    bio: 'Songs for night drives, made in a small room in Lisbon. New EP out now.',
  });
  for (const title of ['Listen to the new EP', 'Spring tour tickets', 'Vinyl and shirts', 'Book us'])
    await owner.addLink({ title });
  const devtools = await page.context().newCDPSession(page);
  for (const domain of ['Network', 'DOM', 'CSS'] as const) await devtools.send(`${domain}.enable`);
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true });
  const throughput = { downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
  await devtools.send('Network.emulateNetworkConditions', { offline: false, latency: 70, ...throughput });

  for (const fontFamily of CHOICES.fontFamily) {
    await page.goto('about:blank');
    await owner.must('PATCH', '/api/theme', { customSettings: { fontFamily } });
    await page.goto(path);
    const shift = await page.evaluate(async () => {
      await document.fonts.ready
        .then(() => new Promise(requestAnimationFrame))
        .then(() => new Promise(requestAnimationFrame));
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
    });
    const { root } = await devtools.send('DOM.getDocument');
    for (const selector of ['h1', '.lf-bio', '.lf-title']) {
      const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
      const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
      expect
        .soft(
          fonts.map(({ familyName }) => familyName),
          selector,
        )
        .toEqual([expect.stringContaining(fontFamily)]);
    }
    expect.soft(shift, fontFamily).toBeLessThan(0.005);
  }
});

test("a player's frame gets a referrer, even under a policy that forbids one", async ({ server, page }) => {
  const { owner, path } = await publishedPage(server);
  await owner.addLink({ title: 'Video', url: VIDEO, display: 'player' });
  await page.route('https://www.youtube-nocookie.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: `From ${route.request().headers().referer}` }),
  );
  await page.goto(path);
  await page.evaluate(() => document.head.insertAdjacentHTML('beforeend', '<meta name=referrer content=no-referrer>'));
  await link(page, 'Video Play here, from YouTube').tap();
  await expect(page.frameLocator('iframe').locator('body')).toHaveText(`From ${server.url}/`);
});

test('on a phone on its side, bars leave most of the editor free', async ({ page, creator }) => {
  for (const title of TITLES) await creator.addLink({ title });
  await page.setViewportSize({ width: 740, height: 340 });
  /** How many rows of pixels, down the middle of the screen, lie under a bar that does not scroll. */
  const covered = () =>
    page.evaluate(() => {
      const isPinned = (element) =>
        element && (/sticky|fixed/.test(getComputedStyle(element).position) || isPinned(element.parentElement));
      return Array.from({ length: innerHeight }, (_, y) => document.elementFromPoint(innerWidth / 2, y)).filter(
        isPinned,
      ).length;
    });

  for (const path of ['/links', '/customize', '/builder']) {
    await page.goto(path);
    await expect(button(page, /^(Add Link|Change your name and bio)$/)).toBeVisible();
    await page.evaluate(() => scrollTo(0, 300));
    expect(await covered(), path).toBeLessThan(50);
  }
  await link(page.getByRole('navigation', { name: 'Sections' }), 'Design').tap();
  await expect(page.getByRole('tab', { name: 'Themes' })).toBeInViewport({ ratio: 1 });
});

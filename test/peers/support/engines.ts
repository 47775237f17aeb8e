import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE } from '@test/support/client';
import { requireOnce } from '@test/support/jest/require-once';
import { startProgram } from '@test/support/program';
import { freePort } from '@test/support/server';

// Each engine gives the same few acts. Playwright drives only its own builds of these browsers.

const { launch } = requireOnce(require.resolve('puppeteer-core'));

export async function startFirefox(folder, size) {
  // Its own requests to Mozilla go to a port on which nothing listens. Loopback is never proxied.
  const port = await freePort();
  const proxy = ['http', 'ssl'].flatMap((kind) => [
    [`network.proxy.${kind}`, '127.0.0.1'],
    [`network.proxy.${kind}_port`, port],
  ]);
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    userDataDir: folder,
    defaultViewport: size,
    extraPrefsFirefox: { 'network.proxy.type': 1, 'network.dns.disabled': true, ...Object.fromEntries(proxy) },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    keys: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}

/** WebKitGTK's MiniBrowser, on a screen of its own. */
export async function startWebKit(folder, { width, height }) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp']);
  const DISPLAY = `:${`${await once(screen.stdout, 'data')}`.trim()}`;
  // Its toolbar would keep the window wider than a phone.
  mkdirSync(join(folder, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(folder, '.config/gtk-3.0/gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
  const port = await freePort();
  const env = { DISPLAY, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const driver = await startProgram('WebKitWebDriver', [`--port=${port}`], port, env);

  let session = '';
  async function send(path, body = undefined, method = body ? 'POST' : 'GET') {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(30_000) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${session}${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const options = { args: ['--automation', `--user-agent=${PHONE}`] };
  session = `/${(await send('', { capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } } })).sessionId}`;
  await send('/window/rect', { width, height });
  const act = (type, actions) => send('/actions', { actions: [{ id: type, type, actions }] });
  const press = (key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: key === '\n' ? '\uE007' : key }));
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (work, ...args) => send('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    clickAt: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    keys: (text) => act('key', [...text].flatMap(press)),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    async stop() {
      await send('', undefined, 'DELETE');
      await driver.stop();
      screen.kill();
    },
  };
}

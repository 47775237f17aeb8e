// Installs Linkfold in an empty folder, as a user would, and does the main job with `npx linkfold`.
// npm run test:package          from the tarball of `npm pack`
// npm run test:package -- git   from this repository's last commit
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { ROOT } from '../../scripts/lib/run.mjs';

const PHONE =
  'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';

const folder = mkdtempSync(join(tmpdir(), 'linkfold package '));
const PORT = await freePort();
const url = `http://127.0.0.1:${PORT}`;
const settings = {
  ...process.env,
  PORT,
  PUBLIC_URL: url,
  DATA_DIR: '',
  MONGODB_URL: '',
  EVENTSTORE_URL: '',
  NODE_ENV: '',
};

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function request(method, path, { body, token } = {}) {
  const headers = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'user-agent': PHONE,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(new URL(path, url), {
    method,
    headers,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  assert.ok(response.ok, `${method} ${path}: ${text}`);
  return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
}

async function doTheMainJob() {
  const account = { username: 'mira', displayName: 'Mira', email: 'mira@example.com', password: 'correct horse' };
  const { accessToken: token } = await request('POST', '/api/auth/register', { body: account });
  const link = await request('POST', '/api/links', { token, body: { title: 'Prints', url: 'example.com' } });
  await request('POST', '/api/import?apply=true', { token, body: 'title,url\nTour,example.com/tour' });
  const page = await request('PATCH', '/api/page', { token, body: { isPublished: true } });

  const [html, app] = [await request('GET', '/u/mira'), await request('GET', '/dashboard')];
  assert.match(html, /Prints.*Tour/s);
  // These need files or libraries that starting does not.
  const files = [
    /og:image" content="([^"]+)/.exec(html),
    /data-live="([^"]+)/.exec(html),
    /url\((.+?\.woff2)/.exec(html),
    /src="(.+?\.js)"/.exec(app),
  ];
  for (const path of [...files.map((match) => match[1]), '/api/docs/swagger-ui-bundle.js']) await request('GET', path);
  const { key } = await request('POST', '/api/keys', { token, body: { name: 'Check', access: 'read' } });
  assert.ok(
    (await request('POST', '/mcp', { token: key, body: { jsonrpc: '2.0', id: 1, method: 'tools/list' } })).result.tools
      .length > 0,
  );

  await request('POST', '/api/track', { body: { id: randomUUID(), pageId: page.id, type: 'view' } });
  await request('POST', '/api/track', { body: { id: randomUUID(), pageId: page.id, type: 'click', linkId: link.id } });
  const report = JSON.parse(
    execFileSync('npx', ['--no', '--', 'linkfold', 'stats', 'mira', '--json'], { cwd: folder, env: settings }),
  );
  assert.deepEqual([report.totalViews, report.topLinks[0].title], [1, 'Prints']);
}

try {
  const source =
    process.argv[2] === 'git'
      ? `git+file://${ROOT}`
      : `./${npm(ROOT, 'pack', '--silent', '--pack-destination', folder)}`;
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--prefer-offline', '--engine-strict', '--no-audit', '--no-fund', source);

  // In a group of its own, so that it can be stopped as Ctrl+C would.
  const server = spawn('npx', ['--no', '--', 'linkfold'], {
    cwd: folder,
    env: settings,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  let output = '';
  server.stdout.on('data', (text) => (output += text));
  try {
    while (!output.includes('is ready')) {
      assert.equal(server.exitCode, null, `It did not start: ${output}`);
      await setTimeout(100);
    }
    await doTheMainJob();
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGINT');
    await closed;
  }
  console.log(`Installed from ${source}, it does the main job.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

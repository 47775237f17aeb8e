import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// use-edit.test.tsx tries the one way that a change is sent. This shows that the app has no other.
const APP = join(__dirname, '..');
const sources = readdirSync(APP, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^public-page\//.test(file))
  .map((file) => ({ file, text: readFileSync(join(APP, file), 'utf8') }));

const filesWith = (...patterns) =>
  sources
    .filter(({ text }) => patterns.every((pattern) => pattern.test(text)))
    .map(({ file }) => file)
    .sort();

test('every request goes through lib/api.ts, except three that are no action', () => {
  expect(filesWith(/\bfetch\(|XMLHttpRequest|sendBeacon|createApi|fetchBaseQuery/)).toEqual([
    // Asks whether the server is there.
    'app/crash-screen.tsx',
    // lib/api.ts itself needs these two, to get past a refusal.
    'features/auth/captcha.ts',
    'lib/api.ts',
    'lib/session-renewal.ts',
  ]);
});

test("every change to a page's content goes through use-edit.ts", () => {
  const PAGE_ROUTE =
    /url: ['`](page['`]|page\/picture|links(?!\/lookup)|blocks|social-links|theme|draft|history|ab-tests|auto-sort|import[^]*\bapply\b)/;
  // The generated ones too: a screen cannot call a mutation that is not there.
  const mutations = sources.flatMap(({ text }) =>
    [...text.matchAll(/(\w+): build\.mutation[^]*?(?=\w+: build\.|^\})/gm)].map(([code, name]) => ({ name, code })),
  );
  expect(mutations.map(({ name }) => name)).toEqual(expect.arrayContaining(['act', 'importPreview', 'webhooksCreate']));
  const onPageRoutes = mutations.filter(({ code }) => PAGE_ROUTE.test(code));
  // These two only read.
  expect(onPageRoutes.map(({ name }) => name).sort()).toEqual(['historyAction', 'livePage']);
  for (const { code } of onPageRoutes) expect(code).not.toMatch(/method: (?!"GET")/);

  expect(filesWith(/useActMutation|\bact\.initiate/)).toEqual(['features/page/use-edit.ts']);
});

test('the generated endpoints are used only with their cache tags', () => {
  expect(filesWith(/endpoints\.generated/)).toEqual(['lib/endpoints.ts']);
});

test('whatever sends a change is a control that the guard against double taps covers', () => {
  expect(filesWith(/^ignoreDoubleTaps\(\);/m)).toEqual(['start-app.tsx']);
  // The guard goes by the element, and antd's controls are buttons, links, labels, options and menu items.
  const OTHER_ELEMENT = /<(?!(button|a|label|input)\b)[a-z]\w*\s(=>|[^<>])*\bonClick=/;
  expect(filesWith(/\buseEdit\(|\buse\w+Mutation\(/, OTHER_ELEMENT)).toEqual([]);
});

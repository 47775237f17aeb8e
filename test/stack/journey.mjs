// Cypress takes these steps on the Compose stack. Playwright takes them in every test run, so they stay true without Docker.

/** The navigation shows from 1024 px, and Cypress defaults to 1000. */
export const VIEWPORT = { width: 1280, height: 800 };

/** Electron and headless Chromium name themselves, and would be left out of statistics as bots. */
export const USER_AGENT =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

export const TITLE = 'a creator publishes a link, and a visit to it is counted';

const fill = (fields) => Object.entries(fields).map(([id, text]) => ['type', `#${id}`, text]);
const SUBMIT = ['click', 'button[type=submit]'];

/** Each step is an action's name and its arguments. An element is the first with that selector and text. */
export function journey() {
  const [name, password] = [`smoke_${Date.now()}`, 'correct horse'];
  const email = `${name}@example.com`;
  return [
    ['visit', '/'],
    ['click', 'a', 'Start Free'],
    ...fill({
      'sign-up_username': name,
      'sign-up_displayName': 'Smoke',
      'sign-up_email': email,
      'sign-up_password': password,
      'sign-up_confirmation': password,
    }),
    SUBMIT,
    ['click', 'a', 'Links'],
    ['click', 'button', 'Add Link'],
    ...fill({ link_title: 'Prints', link_url: 'example.com' }),
    SUBMIT,
    ['see', 'Link Added'],
    ['click', 'button', 'Publish'],
    ['see', 'Profile published!'],

    ['clearCookies'],
    ['visitAndReport', `/u/${name}`],
    ['expectText', 'a[href="https://example.com"]', /Prints/],

    ['visit', '/dashboard'],
    ...fill({ 'sign-in_email': email, 'sign-in_password': password }),
    SUBMIT,
    ['expectText', '[aria-label="Profile Views"] strong', /^1$/],
  ];
}

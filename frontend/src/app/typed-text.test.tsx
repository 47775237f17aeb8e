/** @jest-environment ./test/support/dom-environment.mjs */
import '@test/support/antd-in-jsdom';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { Form as AntForm, ConfigProvider, Input } from 'antd';
import { MemoryRouter } from 'react-router-dom';
import { decide } from '@domain/page/decide';
import { evolve, noPage } from '@domain/page/page';
import { toPageView } from '@domain/page/page-view';
import { accessToken, refusal, useApp } from '@test/support/app';
import { PasswordField } from '../features/auth/fields';
import { BlockDialog } from '../features/blocks/block-dialog';
import { FailedQuickEdits } from '../features/blocks/failed-quick-edits';
import { QuickAdd } from '../features/blocks/quick-add';
import { TitleInPlace } from '../features/blocks/title-in-place';
import { usePage } from '../features/page/use-page';
import { ProfileForm } from '../features/profile/profile-form';
import { SecurityPanel } from '../features/security/security-panel';
import { api } from '../lib/api';
import { signedIn, signedOut } from '../lib/session';
import { Form } from '../lib/ui/form';
import { hasUnstored, openUnsaved } from '../lib/unsaved/store';
import { useSubmit } from '../lib/use-submit';

Element.prototype.scrollIntoView = () => undefined;

// What a person typed stays until it is saved or they drop it.
const app = useApp();

const [A, B] = ['a', 'b'].map((letter) => `${letter.repeat(8)}-0000-4000-8000-000000000000`);
let saved;
const apply = (command) =>
  (saved = decide(saved, command, Date.now()).reduce((state, event) => evolve(state, event, ''), saved));
const view = () => toPageView('page', saved, { publicUrl: 'http://localhost' });
const titles = () => view().blocks.map((block) => 'title' in block && block.title);

function applyElsewhere(command) {
  apply(command);
  act(() => void app.store.dispatch(api.util.invalidateTags(['page'])));
}

/** The server's side, by its own rules. */
function serve({ method, path, body }) {
  if (path === '/pages') return [{ id: 'page', role: 'owner' }];
  if (path === '/site') return {};
  const { expected, ...changes } = body ?? {};
  try {
    if (method === 'POST') apply({ type: 'AddBlock', block: body });
    if (method === 'PATCH' && path === '/page') apply({ type: 'UpdatePage', changes, expected });
    else if (method === 'PATCH') apply({ type: 'UpdateBlock', blockId: path.split('/').at(-1), changes, expected });
  } catch (error) {
    return refusal(409, error.code, error.message);
  }
  return view();
}

beforeEach(() => {
  saved = noPage;
  apply({ type: 'CreatePage', ownerId: 'account', username: 'mira', displayName: 'Mira', timeZone: 'UTC' });
  apply({ type: 'AddBlock', block: { id: A, kind: 'link', title: 'A', url: 'a.example' } });
  apply({ type: 'AddBlock', block: { id: B, kind: 'link', title: 'B', url: 'b.example' } });
  app.answer = serve;
});

/** Leaves the present screen for this one. */
async function open(content) {
  cleanup();
  function Screen() {
    const { page } = usePage();
    return page && <main data-testid="screen">{content(page)}</main>;
  }
  // Styles would take most of the time.
  render(
    <ConfigProvider theme={{ zeroRuntime: true, token: { motion: false } }}>
      <MemoryRouter>
        <Screen />
      </MemoryRouter>
    </ConfigProvider>,
    app,
  );
  await screen.findByTestId('screen');
}

function reload() {
  cleanup();
  openUnsaved({ userId: 'account', pageId: 'page' });
}

const input = (label, scope = screen as Pick<typeof screen, 'getByLabelText'>) =>
  scope.getByLabelText<HTMLInputElement>(label);
const fill = (label, value, scope = undefined) => fireEvent.change(input(label, scope), { target: { value } });
const press = (text, scope = screen as Pick<typeof screen, 'getByText'>) => fireEvent.click(scope.getByText(text));
const inStorage = () => JSON.stringify(Object.entries(localStorage));
const untilStored = (text) => waitFor(() => expect(inStorage()).toContain(text));
const untilNothingIsKept = () => waitFor(() => expect(inStorage()).toBe('[]'));
const signIn = (user) =>
  act(() => void app.store.dispatch(signedIn({ accessToken: accessToken(), user: { ...app.user, ...user } })));

describe('a form', () => {
  const profile = (page) => <ProfileForm page={page} />;
  const dialog = (index) => (page) => <BlockDialog kind="link" block={page.blocks[index]} onClose={cleanup} />;

  test("keeps a block's changes for that block alone, until Cancel", async () => {
    await open(dialog(0));
    fill('Title', 'Typed');
    // At once, as Escape can follow the last key before anything is drawn.
    expect(inStorage()).toContain('Typed');
    await open(dialog(1));
    expect(input('Title').value).toBe('B');

    reload();
    await open(dialog(0));
    expect(input('Title').value).toBe('Typed');
    screen.getByText('Your unsaved changes were kept.');
    press('Cancel');
    await untilNothingIsKept();
  });

  test('that is closed while it saves keeps its text if that fails, and not if it succeeds', async () => {
    let release;
    const hold = (answer) =>
      (app.answer = (request) =>
        request.method === 'GET'
          ? serve(request)
          : new Promise((resolve) => (release = () => resolve(answer(request)))));
    async function saveAndClose(answer) {
      release = undefined;
      hold(answer);
      press('Save Changes');
      await waitFor(() => expect(release).toBeDefined());
      await open(() => null);
      release();
      await waitFor(() => expect(app.store.getState().pendingEdits).toEqual([]));
    }
    await open(profile);
    fill('Bio', 'Typed');
    await saveAndClose(() => refusal(429, 'rate_limited'));
    await open(profile);
    expect(input('Bio').value).toBe('Typed');
    await saveAndClose(serve);
    await untilNothingIsKept();
    expect(view().bio).toBe('Typed');
  });

  test('that is closed while it saves does not close whatever is open by then', async () => {
    const onSaved = jest.fn();
    let release;
    await open((page) => <ProfileForm page={page} onSaved={onSaved} />);
    app.answer = (request) =>
      request.method === 'GET' ? serve(request) : new Promise((resolve) => (release = () => resolve(serve(request))));
    fill('Bio', 'Typed');
    press('Save Changes');
    await waitFor(() => expect(release).toBeDefined());
    await open(() => null);
    release();
    await untilNothingIsKept();
    expect(onSaved).not.toHaveBeenCalled();
  });

  test("shows someone else's change since then as a conflict, and follows it in an untouched field", async () => {
    await open(profile);
    fill('Bio', 'Mine');
    await untilStored('Mine');
    reload();
    applyElsewhere({ type: 'UpdatePage', changes: { bio: 'Theirs', displayName: 'Renamed' } });
    await open(profile);
    await screen.findByText('Keep Mine');
    expect([input('Bio').value, input('Display Name').value]).toEqual(['Mine', 'Renamed']);
    press('Discard');
    await untilNothingIsKept();
    expect(input('Bio').value).toBe('Theirs');
  });

  function Ordinary() {
    const submission = useSubmit(() => Promise.resolve(), 'Failed');
    return (
      <Form name="ordinary" submission={submission}>
        <AntForm.Item name="note" label="Note">
          <Input />
        </AntForm.Item>
        <PasswordField name="secret" label="Password" />
        <AntForm.Item name="digits" label="Code">
          <Input autoComplete="one-time-code" />
        </AntForm.Item>
        <button>Send</button>
      </Form>
    );
  }
  const ordinary = () => <Ordinary />;

  test('never keeps a password, even one that is shown, or a code; and keeps nothing once it is sent', async () => {
    await open(ordinary);
    fireEvent.click(screen.getByLabelText('Show password'));
    fill('Password', 'hunter2 hunter2');
    fill('Code', 'CODE-123');
    fill('Note', 'Typed');
    await untilStored('Typed');
    expect(inStorage()).not.toMatch(/hunter2|CODE/);
    await open(ordinary);
    expect(['Note', 'Password', 'Code'].map((label) => input(label).value)).toEqual(['Typed', '', '']);
    press('Send');
    await untilNothingIsKept();
  });

  test('shows nothing on another page, and is erased for another account, but not when a session ends', async () => {
    async function noteAfter(change) {
      cleanup();
      change();
      await open(ordinary);
      return input('Note').value;
    }
    async function type() {
      fill('Note', 'Typed');
      await untilStored('Typed');
    }
    await open(ordinary);
    await type();
    expect(await noteAfter(() => openUnsaved({ userId: 'account', pageId: 'other' }))).toBe('');
    expect(await noteAfter(reload)).toBe('Typed');
    expect([await noteAfter(() => signIn({ id: 'someone else' })), inStorage()]).toEqual(['', '[]']);
    await type();
    act(() => void app.store.dispatch(signedOut()));
    expect(await noteAfter(() => signIn({ id: 'someone else' }))).toBe('Typed');
  });

  test('marks the one bad field among three dates, and ignores an empty date', async () => {
    await open(() => <BlockDialog kind="dates" onClose={cleanup} />);
    const date = (number) => within(screen.getByLabelText(`Date ${number}`));
    press('Add Another Date');
    press('Add Another Date');
    for (const number of [1, 3]) {
      fill('Day', `2999-01-0${number}`, date(number));
      fill('Place', 'Berlin', date(number));
    }
    fill('Ticket link', '@tickets', date(3));
    fireEvent.submit(document.querySelector('form'));
    await date(3).findByText(/looks like a handle/);
    expect([...document.querySelectorAll('[aria-invalid=true]')]).toEqual([input('Ticket link', date(3))]);

    fill('Ticket link', 'tickets.example', date(3));
    await waitFor(() => expect(document.querySelector('[aria-invalid=true]')).toBeNull());
    fireEvent.submit(document.querySelector('form'));
    await waitFor(() => expect(view().blocks).toHaveLength(3));
    expect(view().blocks.find(({ kind }) => kind === 'dates')).toMatchObject({
      dates: [{ day: '2999-01-01' }, { day: '2999-01-03' }],
    });
    await untilNothingIsKept();
  });

  test('of dates follows a date that someone else adds', async () => {
    const dates = [{ id: 'one', day: '2999-01-01', place: 'Berlin' }];
    const id = A.replace('a', 'c');
    apply({ type: 'AddBlock', block: { id, kind: 'dates', dates } });
    await open((page) => <BlockDialog kind="dates" block={page.blocks[2]} onClose={cleanup} />);
    const changed = [
      { ...dates[0], place: 'Bonn' },
      { id: 'two', day: '2999-01-02', place: 'Köln' },
    ];
    applyElsewhere({ type: 'UpdateBlock', blockId: id, changes: { dates: changed } });
    await screen.findByDisplayValue('Köln');
    screen.getByDisplayValue('Bonn');
    expect(inStorage()).toBe('[]');
  });
});

describe('in the list', () => {
  const list = (page) => (
    <>
      <FailedQuickEdits />
      <QuickAdd whenEmpty={{ is: 'add' }} />
      {page.blocks.map((block) => (
        <TitleInPlace key={block.id} block={block} />
      ))}
    </>
  );
  const enter = (label) => fireEvent.keyDown(input(label), { key: 'Enter' });
  const failed = async (text) => within(await screen.findByLabelText(text));
  function rename(from, to) {
    press(from);
    fill(`Title of ${from}`, to);
    enter(`Title of ${from}`);
  }

  test('two renames made offline stay in view on any screen, and an old one never goes live by itself', async () => {
    await open(list);
    app.isOnline = false;
    rename('A', 'First');
    rename('B', 'Second');
    await (await failed('Second')).findByText(/You were offline/);
    reload();
    app.isOnline = true;
    await open(() => <FailedQuickEdits />);
    press('Retry', await failed('First'));
    press('Retry', await failed('Second'));
    await untilNothingIsKept();
    expect(titles()).toEqual(['First', 'Second']);

    applyElsewhere({ type: 'UpdateBlock', blockId: A, changes: { title: 'From the form' } });
    await open(list);
    fireEvent.click(await screen.findByText('From the form'));
    expect(input('Title of From the form').value).toBe('From the form');
    fireEvent.blur(input('Title of From the form'));
    screen.getByText('From the form');
    expect(app.store.getState().pendingEdits).toEqual([]);
  });

  test('a title that is too long stays in its field, also after a reload, until Escape', async () => {
    await open(list);
    rename('A', 'x'.repeat(200));
    reload();
    await open(list);
    expect([input('Title of A').value.length, input('Title of A').getAttribute('aria-invalid')]).toEqual([200, 'true']);
    fireEvent.keyDown(input('Title of A'), { key: 'Escape' });
    await untilNothingIsKept();
  });

  test('addresses that are entered while one is saving wait their turn, and one that is refused stays', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await open(list);
    app.answer = async (request) => {
      if (request.body?.url === 'https://one.example') await held;
      return request.body?.url === 'https://two.example' ? refusal(400, 'host_banned', 'Not allowed') : serve(request);
    };
    for (const host of ['one', 'two', 'three']) {
      fill('Address to add', `${host}.example`);
      enter('Address to add');
    }
    screen.getByText('Adding one.example, two.example, three.example…');
    release();
    await waitFor(() => expect(titles()).toEqual(['A', 'B', 'one.example', 'three.example']));
    const refused = await failed('https://two.example');
    refused.getByText('Not allowed');
    press('Discard', refused);
    await untilNothingIsKept();
  });
});

test('new recovery codes stay until they are confirmed, and only in memory', async () => {
  const answers = {
    '/auth/security': { passkeys: [], identities: [], factors: [{ id: 'app', recoveryCodesLeft: 1 }] },
    '/auth/factors/app/recovery-codes': { recoveryCodes: ['first-code'] },
    '/auth/apps': [],
    '/auth/methods': { providers: [] },
  };
  app.answer = (request) => answers[request.path] ?? serve(request);
  await open(() => <SecurityPanel />);
  fireEvent.click(await screen.findByText('Authenticator app'));
  press('New Recovery Codes');
  fireEvent.click(await screen.findByText('Replace'));
  await screen.findByText('first-code');
  press('Passkeys');
  screen.getByText('first-code');

  await open(() => <SecurityPanel />);
  await screen.findByText('first-code');
  expect([inStorage(), hasUnstored()]).toEqual(['[]', true]);
  press('I Have Saved Them');
  expect([screen.queryByText('first-code'), hasUnstored()]).toEqual([null, false]);
});

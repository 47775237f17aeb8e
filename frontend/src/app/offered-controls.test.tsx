/** @jest-environment ./test/support/dom-environment.mjs */
import '@test/support/antd-in-jsdom';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { ConfigProvider } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { refusal, useApp } from '@test/support/app';
import { NotesFold } from '../features/analytics/notes';
import { noticesOf } from '../features/my-pages/attention';
import { OrdersPanel } from '../features/payments/orders-panel';
import { MembersPanel } from '../features/team/members-panel';
import { useToast } from '../lib/toast/toast';

window.ResizeObserver = class {
  observe = jest.fn();
  unobserve = jest.fn();
  disconnect = jest.fn();
};

const app = useApp();

const show = (content) =>
  render(
    <ConfigProvider theme={{ zeroRuntime: true, token: { motion: false } }} virtual={false}>
      {content}
    </ConfigProvider>,
    app,
  );

test.each([
  ['owner', true],
  [null, false],
])("only a page's own owner is offered ways to make another (own role: %s)", async (ownRole, isOffered) => {
  const theo = { userId: 'theo', accountName: 'theo', role: 'editor', ownRole: 'editor', joinedAt: '2025-01-01' };
  app.answer = ({ path }) => (path === '/pages' ? [{ id: 'page', role: 'owner', ownRole }] : [theo]);
  show(<MembersPanel />);

  fireEvent.click(await screen.findByLabelText('More for theo'));
  await screen.findByText('Remove');
  expect(screen.queryByText('Hand Over the Page') !== null).toBe(isOffered);

  fireEvent.mouseDown(screen.getByLabelText('Role of theo'));
  await screen.findByText('Analyst');
  expect(screen.queryByText('Owner') !== null).toBe(isOffered);
});

test.each([true, false])('an analyst can save their note unless clients see it (shared: %s)', async (isShared) => {
  app.answer = () => [{ id: 'page', role: 'analyst' }];
  const note = { id: 'note', authorId: 'account', day: '2025-01-01', text: 'On the radio', isShared };
  show(<NotesFold report={{ notes: [note] } as never} />);
  fireEvent.click(screen.getByText('On the radio'));
  expect((await screen.findByText('Save')).closest('button').disabled).toBe(isShared);
});

test('a note that could not be deleted is offered a Retry, which deletes it', async () => {
  const toast = renderHook(useToast).result;
  const deletions = () => app.sent.filter(({ method }) => method === 'DELETE');
  app.answer = ({ method }) =>
    method === 'DELETE' && deletions().length === 1 ? refusal(500, 'internal') : [{ id: 'page', role: 'owner' }];
  const note = { id: 'note', authorId: 'account', day: '2025-01-01', text: 'On the radio', isShared: false };
  show(<NotesFold report={{ notes: [note] } as never} />);
  fireEvent.click(screen.getByText('On the radio'));
  fireEvent.click(await screen.findByText('Delete'));
  await waitFor(() => expect(toast.current?.action?.label).toBe('Retry'));

  act(() => void toast.current.action.run());
  await waitFor(() => expect(screen.queryByText('Edit Note')).toBeNull());
  expect(deletions()).toHaveLength(2);
});

test("an order's slow deletion does not close the next order's dialog", async () => {
  const order = (id) => ({
    id,
    title: id,
    status: 'paid',
    amount: 500,
    currency: 'EUR',
    createdAt: '2025-01-01',
    source: 'Direct',
    url: '',
  });
  const toast = renderHook(useToast).result;
  let answerDeletion;
  app.answer = ({ method, path }) => {
    if (method === 'DELETE') return new Promise((resolve) => (answerDeletion = resolve));
    return path === '/pages' ? [{ id: 'page', role: 'owner' }] : { items: ['Vinyl', 'Shirt'].map(order), total: 2 };
  };
  show(<OrdersPanel page={{ payments: {}, timeZone: 'UTC' } as never} />);
  const [first, second] = await screen.findAllByText('Details');
  fireEvent.click(first);
  fireEvent.click(await screen.findByLabelText('Delete Vinyl'));
  fireEvent.click(await waitFor(() => screen.getAllByText('Delete')[1]));
  await waitFor(() => expect(answerDeletion).toBeDefined());
  fireEvent.click(screen.getByLabelText('Close', { selector: 'button' }));
  fireEvent.click(second);

  answerDeletion();
  await waitFor(() => expect(toast.current?.title).toBe('Order deleted'));
  expect(screen.queryByLabelText('Delete Shirt')).not.toBeNull();
});

test('the notice of broken links leads to where they are mended, for a role that may', () => {
  const screenFor = (role) => noticesOf({ role, attention: { brokenLinks: 1 } } as never)[0].screen;
  expect(['editor', 'analyst'].map(screenFor)).toEqual([SCREENS.links, SCREENS.dashboard]);
});

import assert from 'node:assert/strict';
import { Client, newAccount, signUp } from './client';
import { addPage } from './team';
import { eventually, times } from './wait';

export const FESTIVAL = { kind: 'link', title: 'Festival tickets', url: 'https://festival.example/tickets' };

/** An account with published pages beside its first, each with one link. */
export async function agencyWith(server, count) {
  const owner = await signUp(server);
  const pages = await Promise.all(
    times(count, async () => {
      const page = await addPage(owner);
      await page.addLink();
      await page.publish();
      return page;
    }),
  );
  return { owner, pages, pageIds: pages.map(({ pageId }) => pageId) };
}

export async function workspaceOf(owner, pageIds) {
  const { id } = await owner.must('POST', '/api/workspaces', { name: 'North Agency' });
  for (const pageId of pageIds) await owner.must('POST', `/api/workspaces/${id}/pages`, { pageId });
  return { id, path: `/api/workspaces/${id}` };
}

/** A new account that is in nothing but the workspace. */
export async function colleagueOf(owner, { path }, role) {
  const { token } = await owner.must('POST', `${path}/invitations`, { role });
  const { email, password } = newAccount();
  return new Client(owner.server).signIn('/api/auth/join', { token, email, password });
}

export const startPromotion = (owner, pageIds, fields = {}) =>
  owner.must('POST', '/api/promotions', { name: 'Festival', pageIds, blocks: [FESTIVAL], ...fields });

/** Gives the promotion once no page is waiting for a change. */
export const settled = (client, id) =>
  eventually(async () => {
    const promotion = (await client.must('GET', '/api/promotions')).find((each) => each.id === id);
    assert.deepEqual(
      promotion.pages.filter(({ state }) => state === 'pending'),
      [],
    );
    return promotion;
  }, 60_000);

export const titlesOn = async (page) => (await page.page()).blocks.map(({ title }) => title);

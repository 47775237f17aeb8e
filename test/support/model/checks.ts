import { Client } from '../client';
import { on } from '../team';
import { eventually } from '../wait';
import { withDraft } from './content';
import { WORD } from './world';

const sorted = (words) => [...new Set(words)].sort();
const promotedOn = (page) => [...page.promotions].map(({ title }) => title);
const shownIn = (content) =>
  Object.values<{ title; isActive }>(content).flatMap(({ title, isActive }) => (isActive ? [title] : []));

const shownInDraft = (page) => sorted([...shownIn(withDraft(page.content, page.draft)), ...promotedOn(page)]);

/** A page from the API, as the model has it. Blocks of promotions are told by their address. */
function contentOf({ bio, blocks }) {
  const own = blocks.filter(({ url }) => !url.includes('festival'));
  const links = Object.fromEntries(own.map(({ id, title, isActive }) => [id, { title, isActive }]));
  const promoted = blocks.filter((block) => !own.includes(block)).map(({ title }) => title);
  return { content: { bio: { title: bio, isActive: true }, ...links }, promoted: promoted.sort() };
}

async function nothingIsLost(world, page) {
  const member = world.people.find((person) => world.may(person, 'analyst', page));
  if (!member) return;
  const client = on(member.client, page.id);
  const live = await client.page();
  expect(contentOf(live)).toEqual({ content: page.content, promoted: sorted(promotedOn(page)) });
  page.versions.push({ version: live.version, content: page.content });
  expect((await client.stats()).totalClicks).toBe(page.clicks);
  const tests = await client.must('GET', '/api/ab-tests');
  expect(tests.find(({ endedAt }) => !endedAt)?.id).toBe(page.test?.id);

  const editors = world.people.filter((person) => world.may(person, 'editor', page));
  if (!page.draft || editors.length === 0) return;
  const editor = on(editors[0].client, page.id);
  expect(contentOf((await editor.get('/api/page', { 'linkfold-draft': 'true' })).body).content).toEqual(
    page.draft.content,
  );
  const path = new URL((await editor.must('GET', '/api/draft')).previewUrl).pathname;
  // Or a link that never worked would pass for one that has ended.
  if (page.blocks.size === 0) expect(await wordsAt(world, path)).toEqual(shownInDraft(page));
  const known = world.draftLinks.find((link) => link.path === path);
  if (known) for (const person of editors) known.holders.add(person);
  else world.draftLinks.push({ path, page, draft: page.draft, holders: new Set(editors) });
}

/** The model's words on a public address, or its status if it shows nothing. */
async function wordsAt(world, path) {
  const { status, body } = await new Client(world.server).get(path);
  return status === 200 ? sorted(body.match(WORD)) : status;
}

async function nothingElseIsPublic(world, page) {
  const variant = page.content[page.test?.linkId]?.isActive ? [page.test.b] : [];
  const shown = sorted([...shownIn(page.content), ...promotedOn(page), ...variant]);
  // An edit reaches the cached page with its announcement.
  await eventually(async () => expect(await wordsAt(world, `/u/${page.username}`)).toEqual(shown));
}

async function nobodyRemovedHasAccess(world) {
  for (const person of world.people) {
    const { status, body } = await person.client.get('/api/pages');
    const roles = status === 200 ? Object.fromEntries(body.map(({ id, role }) => [id, role])) : status;
    const expected = world.pages.map((page) => [page.id, world.roleOf(person, page)]);
    expect(roles).toEqual(person.isBlocked ? 401 : Object.fromEntries(expected));
    for (const page of world.pages.filter((each) => !world.may(person, 'analyst', each)))
      expect((await on(person.client, page.id).get('/api/page')).status).toBe(person.isBlocked ? 401 : 404);
  }
  for (const { client } of world.erasedPeople.slice(-2)) expect((await client.get('/api/pages')).status).toBe(401);
  // What has ended stays so, also if its holder comes back.
  for (const key of world.keys.slice(-8)) {
    key.hasEnded ||= !world.has(key.person, 'analyst', key.page);
    expect((await key.client.get('/api/page')).status === 200).toBe(!key.hasEnded && !key.person.isBlocked);
  }
  for (const link of world.draftLinks.slice(-8)) {
    const { page, draft, holders } = link;
    link.hasEnded ||= page.draft !== draft || [...holders].some((person) => !world.has(person, 'editor', page));
    const words = await wordsAt(world, link.path);
    if (link.hasEnded || page.blocks.size > 0) expect(words).toBe(404);
    // A link may also be replaced for someone who never saw it.
    else if (words !== 404) {
      expect(words).toEqual(shownInDraft(page));
    }
  }
}

/** A job blocks a page once it is left to a blocked owner. The operator may lift that again. */
function followBlockedOwners(world) {
  const left = world.people.filter(({ isBlocked }) => isBlocked).flatMap((person) => world.ownedOnlyBy(person));
  for (const page of world.pages) {
    if (left.includes(page) && !page.isLeftToBlocked) page.blocks.add('owner');
    page.isLeftToBlocked = left.includes(page);
  }
}

export async function checkEverything(world) {
  const { server, pages, erasedPages } = world;
  // A takedown holds at once, so this comes before any wait.
  for (const { username } of [...pages.filter((page) => !world.isPublic(page)), ...erasedPages.slice(-2)])
    expect(await wordsAt(world, `/u/${username}`)).toBe(404);
  await server.jobsDone();
  followBlockedOwners(world);
  await nobodyRemovedHasAccess(world);
  for (const page of pages) await nothingIsLost(world, page);
  for (const page of pages.filter(world.isPublic)) await nothingElseIsPublic(world, page);
  expect(await server.run('replay', '--verify')).toMatchObject({ code: 0 });
}

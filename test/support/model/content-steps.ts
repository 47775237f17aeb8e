import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual as same } from 'node:util';
import { Client } from '../client';
import { withDraft, withoutAction } from './content';

// Each step acts on the site and on the model alike, and gives true if it changed something.

const linksOf = (page, content) => Object.keys(content).filter((id) => id !== 'bio' && id !== page.firstLink);

/** A request that edits the content, and the content after it. */
function someEdit(world, page, content) {
  const [id, newId, title] = [world.pick(linksOf(page, content)), randomUUID(), world.newWord(page)];
  const { [id]: link, ...others } = content;
  const fresh = { title, isActive: true };
  const change = (fields) => [['PATCH', `/api/links/${id}`, fields], { ...content, [id]: { ...link, ...fields } }];
  const add = [['POST', '/api/links', { id: newId, title, url: 'https://a.example' }], { ...content, [newId]: fresh }];
  if (!link) return add;
  return world.pick([
    add,
    change({ title }),
    change({ isActive: !link.isActive }),
    [['DELETE', `/api/links/${id}`, undefined], others],
    [['PATCH', '/api/page', { bio: title }], { ...content, bio: fresh }],
  ]);
}

export async function edit(world) {
  const { page, person, attempt } = world.cast('editor');
  const [request, after] = someEdit(world, page, page.content);
  const key = randomUUID();
  if (!(await attempt(...request, { 'idempotency-key': key }))) return false;
  world.actions.push({ page, person, key, before: page.content, after });
  world.setContent(page, after);
  return true;
}

export async function undo(world) {
  const action = world.pick(world.actions.slice(-6).filter(({ page, person }) => world.may(person, 'editor', page)));
  if (!action) return false;
  const { page, person, key } = action;
  const content = withoutAction(page.content, action);
  const { status, body } = await person.client.post('/api/history/undo', { key }, { 'linkfold-page': page.id });
  if (status >= 300 && !(status === 409 && same(content, page.content))) throw new Error(JSON.stringify(body));
  world.actions.splice(world.actions.indexOf(action), 1);
  world.setContent(page, content);
  return true;
}

export async function restoreVersion(world) {
  const cast = world.cast(
    'editor',
    world.pages.filter(({ versions }) => versions.length > 0),
  );
  if (!cast) return false;
  const { version, content } = world.pick(cast.page.versions);
  if (!(await cast.attempt('POST', '/api/history/restore', { version }))) return false;
  world.setContent(cast.page, content);
  return true;
}

export async function editDraft(world) {
  const { page, attempt } = world.cast('editor');
  if (!page.draft && !(await attempt('POST', '/api/draft', {}))) return false;
  page.draft ??= { base: page.content, content: page.content };
  const [request, after] = someEdit(world, page, page.draft.content);
  if (!(await attempt(...request, { 'linkfold-draft': 'true' }))) return false;
  page.draft.content = after;
  return true;
}

export async function endDraft(world) {
  const cast = world.cast(
    'editor',
    world.pages.filter(({ draft }) => draft),
  );
  if (!cast) return false;
  const { page, attempt } = cast;
  const isKept = page.blocks.size === 0 && world.random() < 0.8;
  if (!(await (isKept ? attempt('POST', '/api/draft/publish', {}) : attempt('DELETE', '/api/draft')))) return false;
  if (isKept) world.setContent(page, withDraft(page.content, page.draft));
  page.isPublished ||= isKept;
  page.draft = undefined;
  return true;
}

export async function startOrEndTest(world) {
  const { page, attempt } = world.cast('editor');
  if (page.test) {
    const [{ id, linkId }, keep] = [page.test, world.pick(['a', 'b'])];
    if (!(await attempt('POST', `/api/ab-tests/${id}/end`, { keep }))) return false;
    page.content = { ...page.content, [linkId]: { ...page.content[linkId], title: page.test[keep] } };
    page.test = undefined;
    return true;
  }
  const linkId = world.pick(linksOf(page, page.content).filter((id) => page.content[id].isActive));
  const b = world.newWord(page);
  const started = linkId && (await attempt('POST', '/api/ab-tests', { blockId: linkId, aspect: 'title', b }));
  if (started) page.test = { id: started.test.id, linkId, a: page.content[linkId].title, b };
  return Boolean(started);
}

export async function publishOrUnpublish(world) {
  const unpublished = world.pages.filter(({ isPublished, blocks }) => !isPublished && blocks.size === 0);
  const { page, attempt } = world.cast('editor', unpublished.length > 0 ? unpublished : world.pages);
  const isPublished = unpublished.includes(page);
  if (!(await attempt('PATCH', '/api/page', { isPublished }))) return false;
  page.isPublished = isPublished;
  return true;
}

export async function click(world) {
  const page = world.pick(world.pages.filter(world.isPublic));
  if (!page) return false;
  const { status } = await new Client(world.server).track(page.id, { type: 'click', linkId: page.firstLink });
  if (status >= 300) throw new Error(`A click got ${status}`);
  page.clicks++;
  return true;
}

export async function promote(world) {
  const { person, page } = world.cast('editor');
  if (!world.may(person, 'editor', page)) return false;
  const isChosen = (other) => other === page || (world.may(person, 'editor', other) && world.random() < 0.7);
  const [pages, title] = [world.pages.filter(isChosen), world.newWord()];
  if (pages.some(({ promotions }) => promotions.size >= 5)) return false;
  const { id } = await person.client.must('POST', '/api/promotions', {
    name: 'Festival',
    pageIds: pages.map(({ id }) => id),
    blocks: [{ kind: 'link', title, url: 'https://festival.example' }],
  });
  const isOfWorkspace =
    pages.every(({ isInWorkspace }) => isInWorkspace) && /editor|owner/.test(world.workspace.roles.get(person));
  const promotion = { id, title, maker: isOfWorkspace ? undefined : person };
  world.promotions.push(promotion);
  for (const { promotions } of pages) promotions.add(promotion);
  return true;
}

export async function withdrawPromotion(world) {
  const promotion = world.pick(world.promotions.filter(({ maker }) => !maker?.isBlocked));
  if (!promotion) return false;
  await (promotion.maker ?? world.people[0]).client.must('DELETE', `/api/promotions/${promotion.id}`);
  world.withdraw(promotion);
  return true;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Client, logIn, PASSWORD } from '../client';
import { newDatabaseUrl } from '../database';
import { ROLES, WORD } from './world';

// Each step acts on the site and on the model alike, and gives true if it changed something.

/** For what only a page's own owners may do. A workspace's owner may do some of that, so is left out. */
function castOwner(world, pages = world.pages) {
  const cast = world.cast('owner', pages);
  const isBorrowed = cast && world.has(cast.person, 'owner', cast.page) && cast.page.roles.get(cast.person) !== 'owner';
  return isBorrowed ? undefined : cast;
}

async function run(world, ...args) {
  const { code, stderr } = await world.server.run(...args);
  if (code !== 0) throw new Error(`linkfold ${args.join(' ')}: ${stderr}`);
}

const withTeam = (world) => world.pages.filter(({ roles }) => roles.size > 1);
const otherMember = (world, { page, person }) => world.pick([...page.roles.keys()].filter((each) => each !== person));

export async function invite(world) {
  const { page, attempt } = castOwner(world) ?? {};
  const guest = page && world.pick(world.people.filter((each) => !page.roles.has(each) && !each.isBlocked));
  const role = world.pick(ROLES);
  const invitation = guest && (await attempt('POST', '/api/page/invitations', { role }));
  if (!invitation) return false;
  await guest.client.must('POST', '/api/invitations/accept', { token: invitation.token });
  page.roles.set(guest, role);
  return true;
}

export async function changeRole(world) {
  const cast = castOwner(world, withTeam(world));
  const [member, role] = [cast && otherMember(world, cast), world.pick(ROLES)];
  if (!member || !(await cast.attempt('PATCH', `/api/page/members/${member.id}`, { role }))) return false;
  cast.page.roles.set(member, role);
  return true;
}

export async function removeMember(world) {
  const cast = castOwner(world, withTeam(world));
  const member = cast && otherMember(world, cast);
  if (!member || !(await cast.attempt('DELETE', `/api/page/members/${member.id}`))) return false;
  return cast.page.roles.delete(member);
}

export async function handOver(world) {
  const cast = castOwner(world, withTeam(world));
  const heir = cast && otherMember(world, cast);
  if (!heir || !(await cast.attempt('POST', '/api/page/handover', { userId: heir.id }))) return false;
  cast.page.roles.set(heir, 'owner').set(cast.person, 'editor');
  return true;
}

export async function makeKey(world) {
  const { page, person, attempt } = world.cast('analyst');
  const made = await attempt('POST', '/api/keys', { name: 'Script', access: 'read' });
  if (made) world.keys.push({ page, person, client: Object.assign(new Client(world.server), { token: made.key }) });
  return Boolean(made);
}

export async function joinOrLeaveWorkspace(world) {
  const { page, attempt } = castOwner(world) ?? {};
  if (!page) return false;
  if (page.isInWorkspace) {
    if (!(await attempt('DELETE', '/api/page/workspace'))) return false;
    for (const promotion of page.promotions) if (!promotion.maker) page.promotions.delete(promotion);
  } else {
    const { url } = await world.people[0].client.must('POST', `${world.workspace.path}/page-invitation`);
    if (!(await attempt('PUT', '/api/page/workspace', { token: url.split('#token=')[1] }))) return false;
  }
  page.isInWorkspace = !page.isInWorkspace;
  return true;
}

export async function dismiss(world) {
  const [[{ client }, ...others], { path, roles }] = [world.people, world.workspace];
  const person = world.pick(others.filter((each) => roles.has(each)));
  if (person) await client.must('DELETE', `${path}/members/${person.id}`);
  return roles.delete(person);
}

export async function hire(world) {
  const [[{ client }], { path, roles }] = [world.people, world.workspace];
  const person = world.pick(world.people.filter((each) => !each.isBlocked && !roles.has(each)));
  if (!person) return false;
  const role = world.pick(['editor', 'editor', 'analyst']);
  const { token } = await client.must('POST', `${path}/invitations`, { role });
  await person.client.must('POST', '/api/invitations/accept', { token });
  roles.set(person, role);
  return true;
}

export async function blockOrUnblockPage(world) {
  const blocked = world.pages.find(({ blocks }) => blocks.has('page'));
  const page = blocked ?? world.pick(world.pages);
  await run(world, 'page', 'block', page.username, ...(blocked ? ['--remove'] : []));
  if (blocked) page.blocks.clear();
  else page.blocks.add('page');
  return true;
}

export async function blockOrUnblockAccount(world) {
  const person = world.people.find(({ isBlocked }) => isBlocked) ?? world.pick(world.people.slice(1));
  await run(world, 'user', 'block', person.email, ...(person.isBlocked ? ['--remove'] : []));
  person.isBlocked = !person.isBlocked;
  if (person.isBlocked) for (const { blocks } of world.ownedOnlyBy(person)) blocks.add('owner');
  else {
    for (const { blocks } of world.pages) blocks.delete('owner');
    person.client = await logIn(world.server, person.email);
  }
  return true;
}

export async function eraseStatistics(world) {
  const { page, attempt } = world.cast('owner');
  if (!(await attempt('DELETE', '/api/analytics', { username: page.username }))) return false;
  page.clicks = 0;
  return true;
}

export async function erasePage(world) {
  const { page, attempt } = (world.pages.length > 2 && castOwner(world)) || {};
  if (!page || !(await attempt('DELETE', `/api/pages/${page.id}`, { password: PASSWORD }))) return false;
  world.erasePage(page);
  return true;
}

/** Someone new takes their place. */
export async function eraseAccount(world) {
  const person = world.pick(world.people.slice(1).filter(({ isBlocked }) => !isBlocked));
  const pages = world.ownedOnlyBy(person);
  await person.client.must('DELETE', '/api/account', { password: PASSWORD, pageIds: pages.map(({ id }) => id) });
  // Those too that an earlier withdrawal could not reach.
  for (const promotion of [...world.promotions, ...world.pages.flatMap(({ promotions }) => [...promotions])])
    if (promotion.maker === person) world.withdraw(promotion, 'analyst');
  for (const page of pages) world.erasePage(page);
  for (const { roles } of [...world.pages, world.workspace]) roles.delete(person);
  world.people = world.people.filter((other) => other !== person);
  world.erasedPeople.push(person);
  await world.addPerson();
  return true;
}

/** The run goes on in the restored site. */
export async function backUpAndRestore(world) {
  const [{ server }, file] = [world, join(world.newFolder(), 'site.backup')];
  await run(world, 'backup', file);
  const words = new Set(gunzipSync(readFileSync(file)).toString().match(WORD));
  expect(world.pages.filter(({ content }) => !words.has(content.bio.title))).toEqual([]);
  expect(world.erasedPages.flatMap((page) => [...page.words]).filter((word) => words.has(word))).toEqual([]);
  await server.stop();
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
  await server.withDatabase((db) => db.dropDatabase());
  server.settings.MONGODB_URL = newDatabaseUrl();
  await run(world, 'restore', file);
  await server.start();
  return true;
}

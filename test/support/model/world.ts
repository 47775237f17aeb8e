import { randomUUID } from 'node:crypto';
import { chanceFrom } from '../chance';
import { newAccount, signUp } from '../client';
import { on } from '../team';

export const ROLES = ['analyst', 'editor', 'owner'];
export const WORD = /zq\d+x/g;

/** What the site should hold, by the manual, beside the clients that act on the real one. */
export class World {
  people = [];
  pages = [];
  erasedPeople = [];
  erasedPages = [];
  promotions = [];
  actions = [];
  keys = [];
  draftLinks = [];
  workspace;
  random;
  private words = 0;

  constructor(
    readonly server,
    seed,
    readonly newFolder,
  ) {
    this.random = chanceFrom(seed).random;
  }

  /** The first person owns the workspace, and is never blocked or erased. */
  async begin() {
    for (let count = 0; count < 3; count++) await this.addPerson();
    const { id } = await this.people[0].client.must('POST', '/api/workspaces', { name: 'North' });
    this.workspace = { path: `/api/workspaces/${id}`, roles: new Map([[this.people[0], 'owner']]) };
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)];

  /** A text that occurs nowhere else, so that it can be looked for wherever it must not be. */
  newWord(page = undefined) {
    const word = `zq${++this.words}x`;
    page?.words.add(word);
    return word;
  }

  async addPerson() {
    const account = newAccount();
    const client = await signUp(this.server, account);
    const person = { client, id: client.user.id, email: account.email, isBlocked: false };
    const page = {
      id: client.user.pageId,
      username: account.username,
      roles: new Map([[person, 'owner']]),
      blocks: new Set(),
      promotions: new Set(),
      words: new Set(),
      versions: [],
      isPublished: true,
      clicks: 0,
    };
    // No step touches the first link, so the page can always be published.
    const [firstLink, title, bio] = [randomUUID(), this.newWord(page), this.newWord(page)];
    await client.addLink({ id: firstLink, title });
    await client.must('PATCH', '/api/page', { bio, isPublished: true });
    const content = { bio: { title: bio, isActive: true }, [firstLink]: { title, isActive: true } };
    this.people.push(person);
    this.pages.push(Object.assign(page, { firstLink, content }));
  }

  /** The higher of a person's roles in the page's own team and in its workspace. */
  roleOf(person, page) {
    const roles = [page.roles.get(person), page.isInWorkspace && this.workspace.roles.get(person)];
    return ROLES.findLast((role) => roles.includes(role));
  }

  has = (person, role, page) => ROLES.indexOf(this.roleOf(person, page)) >= ROLES.indexOf(role);
  may = (person, role, page) => !person.isBlocked && this.has(person, role, page);
  ownersOf = (page) => [...page.roles.keys()].filter((person) => page.roles.get(person) === 'owner');
  ownedOnlyBy = (person) => this.pages.filter((page) => this.ownersOf(page).every((owner) => owner === person));
  isPublic = (page) => page.isPublished && page.blocks.size === 0;

  /** A page, and someone who tries to act on it: mostly one with the role that this takes. */
  cast(role, pages = this.pages) {
    const page = this.pick(pages);
    if (!page) return undefined;
    const allowed = this.people.filter((person) => this.may(person, role, page));
    const person = (this.random() < 0.85 && this.pick(allowed)) || this.pick(this.people);
    const client = on(person.client, page.id);
    /** Gives the answer, or nothing if the person was rightly refused. */
    const attempt = async (method, path, body = undefined, headers = {}) => {
      const { status, body: answer } = await client.request(method, path, body, headers);
      const statuses = allowed.includes(person) ? [200, 201, 202, 204] : [401, 403, 404];
      if (!statuses.includes(status)) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(answer)}`);
      return allowed.includes(person) ? answer || {} : undefined;
    };
    return { page, person, attempt };
  }

  /** Changing what is being tested ends the test. */
  setContent(page, content) {
    page.content = content;
    if (content[page.test?.linkId]?.title !== page.test?.a) page.test = undefined;
  }

  /** A promotion leaves the pages on which its maker still has that role. */
  withdraw(promotion, role = 'editor') {
    const reaches = (page) => (promotion.maker ? this.has(promotion.maker, role, page) : page.isInWorkspace);
    for (const page of this.pages.filter(reaches)) page.promotions.delete(promotion);
    this.promotions = this.promotions.filter((other) => other !== promotion);
  }

  erasePage(page) {
    this.pages = this.pages.filter((other) => other !== page);
    this.erasedPages.push(page);
    page.roles.clear();
    Object.assign(page, { isInWorkspace: false, draft: undefined });
  }
}

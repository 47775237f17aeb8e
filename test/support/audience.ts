import { eventually } from './wait';

export const FROM_INSTAGRAM = { referrer: 'https://l.instagram.com/' };
export const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

export const pathOf = (url) => new URL(url).pathname;
export const linkIn = ({ text }, action) => new RegExp(`http\\S+/${action}/\\S+`).exec(text)[0];

/** Signs up in a form and confirms. Gives the page that says so. */
export async function join({ smtp }, { visitor, pageId }, email, fields = {}) {
  const mail = await smtp.mailAfter(email, () =>
    visitor.must('POST', '/api/subscribe', { pageId, blockId: 'list', email, ...fields }),
  );
  return visitor.post(pathOf(linkIn(mail, 'confirm')));
}

export const importList = (owner, text, apply = true) =>
  owner.post(`/api/subscribers/import?consent=Old+form&apply=${apply}`, Buffer.from(text));

export async function startMailing(owner, fields = {}, when = undefined) {
  const { id } = await owner.must('POST', '/api/mailings', { subject: 'New single', text: 'Out now', ...fields });
  await owner.must('POST', `/api/mailings/${id}/send`, when);
  return id;
}

export const expectMailing = (owner, id, fields, timeoutMs = undefined) =>
  eventually(async () => {
    const mailing = await owner.must('GET', `/api/mailings/${id}`);
    expect(mailing).toMatchObject(fields);
    return mailing;
  }, timeoutMs);

export const expectResults = (owner, results, query = '') =>
  eventually(async () => expect((await owner.stats(query)).results).toMatchObject(results));

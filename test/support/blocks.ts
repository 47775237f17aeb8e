import blocksOfEveryKind from '../fixtures/every-kind.json';
import { halves } from './pictures';

export const PDF = Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n');

/** One of each kind, as `POST /api/blocks` takes it. */
export const everyKind = ({ pictureId, fileId }) =>
  JSON.parse(JSON.stringify(blocksOfEveryKind).replaceAll('PICTURE', pictureId).replace('FILE', fileId));

export async function addEveryKind(owner, layout = { language: 'en-GB', header: 'banner' }) {
  const upload = async (use) =>
    (await owner.must('POST', `/api/pictures?use=${use}`, await halves(60, 40).png().toBuffer())).id;
  const [pictureId, headerPictureId] = [await upload('thumbnail'), await upload('header')];
  const blocks = everyKind({ pictureId, fileId: (await owner.must('POST', '/api/files', PDF)).id });
  for (const block of blocks) await owner.must('POST', '/api/blocks', block);
  await owner.must('PATCH', '/api/page', { ...layout, headerPictureId });
  return blocks;
}

/** The same client, acting on its page's draft. */
export const onDraft = (client) => ({
  request: (method, path, body = undefined) => client.request(method, path, body, { 'linkfold-draft': 'true' }),
  async must(method, path, body = undefined) {
    return client.must.call(this, method, path, body);
  },
});

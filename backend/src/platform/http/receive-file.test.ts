import { Readable } from 'node:stream';
import { receiveFile } from './receive-file';

const MB = 1024 * 1024;
const megabyte = Buffer.alloc(MB);

test('of more files than there is room for, as many as fit are kept, and another page still has room', async () => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const receive = (pageId) =>
    new Promise((resolve) => {
      const body = Readable.from(Array(15).fill(megabyte));
      receiveFile(body, { pageId, maxBytes: 15 * MB }, async (file) => {
        resolve((await file.stat()).size);
        await finished;
      }).catch(({ code }) => resolve(code));
    });

  const outcomes = await Promise.all(Array.from({ length: 24 }, () => receive('eager')));
  expect(outcomes.sort()).toEqual([...Array(21).fill(15 * MB), 'busy', 'busy', 'busy']);
  expect(await receive('other')).toBe(15 * MB);
  finish();
});

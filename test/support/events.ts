import { randomUUID } from 'node:crypto';

export const newEvent = (data = {}, fields = {}) => ({
  id: randomUUID(),
  type: 'Noted',
  time: '2024-05-01T10:00:00.000Z',
  schemaVersion: 1,
  data,
  ...fields,
});

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

import { withItems } from '@domain/page/content';
import { noPage } from '@domain/page/page';
import { visibleContent } from '@domain/page/public-view';
import { GRACE_MS, PublicUploads } from './public-uploads';

const showing = (pictureId, version, until = Infinity) => ({
  id: 'page',
  version,
  until,
  view: visibleContent(withItems({ ...noPage, pictureId }), 0),
});

/** A process that has one version of a page in its cache, while the log may have a later one. */
function processWith(cached, latest) {
  let onEvict;
  const pages = {
    onEvict: (listener) => (onEvict = listener),
    byId: () => cached,
    forget() {
      onEvict(cached);
      cached = latest;
    },
  };
  return new PublicUploads(pages, { find: () => ({ publicVersion: latest.version }) });
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a new picture is public before this process has heard of it, and the old one is for five more minutes', async () => {
  const uploads = processWith(showing('old', 1), showing('new', 2));
  expect(await uploads.statusOf('page', 'new')).toBe('shown');
  jest.advanceTimersByTime(GRACE_MS - 1);
  expect(await uploads.statusOf('page', 'old')).toBe('justRemoved');
  jest.advanceTimersByTime(1);
  expect(await uploads.statusOf('page', 'old')).toBe('private');
});

test('the grace runs from the end of a schedule, however late that is noticed', async () => {
  const uploads = processWith(showing('old', 1, Date.now() - GRACE_MS), showing('new', 2));
  await uploads.statusOf('page', 'new');
  expect(await uploads.statusOf('page', 'old')).toBe('private');
});

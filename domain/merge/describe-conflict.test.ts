import { describeConflict } from './describe-conflict';

const [first, second] = ['a'.repeat(24), 'b'.repeat(24)];
const rider = { id: 'rider', kind: 'file', title: 'Rider', fileId: '0'.repeat(24) };
const toRider = [{ key: 'blocks' }, { key: 'rider', title: 'Rider' }];
const sidesOf = (clash) => {
  const { mine, theirs } = describeConflict(clash, (id) => ({ id, kind: 'group', title: 'Press' }), 'en');
  return [mine, theirs];
};

test("a conflict shows no upload's or group's id, unless it is a picture's for the app to draw", () => {
  const ofField = (key) => sidesOf({ path: [...toRider, { key }], mine: first, theirs: second });
  expect(ofField('fileId')).toEqual(['A new upload', 'A new upload']);
  expect(ofField('thumbnailId')).toEqual([first, second]);
  const [changed, deleted] = sidesOf({ path: toRider, base: rider, mine: { ...rider, fileId: first, groupId: 'g' } });
  expect([changed.split('\n'), deleted]).toEqual([
    [expect.stringMatching(/: A new upload$/), expect.stringMatching(/: Press$/)],
    'Deleted',
  ]);
});

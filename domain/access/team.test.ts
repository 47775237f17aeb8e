import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
import { ROLES } from './roles';
import { changeTeam, type Team } from './team';

const band: Team = new Map([
  ['mira', 'owner'],
  ['theo', 'editor'],
  ['ana', 'analyst'],
]);

test('handing over makes the other an owner and oneself an editor', () => {
  const next = changeTeam(band, { type: 'HandOver', accountId: 'ana' }, 'mira');
  expect(Object.fromEntries(next)).toEqual({ mira: 'editor', theo: 'editor', ana: 'owner' });
  expect(() => changeTeam(band, { type: 'HandOver', accountId: 'mira' }, 'mira')).toThrow('Choose another member');
});

test('whatever anyone tries, an owner remains, nobody joins, and the others can only leave', () => {
  const person = fc.constantFrom(...band.keys(), 'stranger');
  const change = fc.record({
    type: fc.constantFrom('SetRole', 'Remove', 'HandOver'),
    accountId: person,
    role: fc.constantFrom(...ROLES),
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(change, fc.option(person, { nil: undefined })), { maxLength: 30 }), (steps) => {
      let team = band;
      for (const [step, by] of steps) {
        const before = team;
        const isRefused = problemWith(() => (team = changeTeam(before, step, by)));
        expect([...team.values()]).toContain('owner');
        expect(team.has('stranger')).toBe(false);
        if (!isRefused && by && before.get(by) !== 'owner')
          expect([...team]).toEqual([...before].filter(([id]) => id !== by));
      }
    }),
  );
});

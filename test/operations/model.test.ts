// Mixes features at random over the real API, and after each step compares the site with a model of the manual.
import { useEmbedded } from '../support/embedded';
import { IS_FULL } from '../support/full';
import { checkEverything } from '../support/model/checks';
import * as contentSteps from '../support/model/content-steps';
import * as peopleSteps from '../support/model/people-steps';
import { World } from '../support/model/world';
import { Server } from '../support/server';
import { times } from '../support/wait';

const STEPS = { ...contentSteps, ...peopleSteps };
/** How often a step is in a round, if more than once. One that goes back and forth needs two turns. */
const WEIGHTS = {
  edit: 6,
  undo: 2,
  editDraft: 3,
  invite: 3,
  startOrEndTest: 2,
  joinOrLeaveWorkspace: 2,
  publishOrUnpublish: 2,
  blockOrUnblockPage: 2,
  blockOrUnblockAccount: 2,
};
const FIRST_SEED = Number(process.env.TEST_SEED ?? 1);
const [RUNS, ROUNDS] = IS_FULL ? [10, 6] : [1, 1];

const { newFolder } = useEmbedded();
let server;
afterEach(() => server.dispose());

test.each(times(RUNS, (index) => FIRST_SEED + index))(
  'with seed %i, no change is lost, nothing hidden is public, nobody removed has access, and a replay agrees',
  async (seed) => {
    server = await Server.start();
    const world = new World(server, seed, newFolder);
    await world.begin();
    const done = [];
    for (let round = 0; round < ROUNDS; round++) {
      // A step that finds nothing to act on, or is rightly refused, stays in the round.
      const left = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
      for (let tries = 0; left.length > 0 && tries < 80; tries++) {
        const name = world.pick(left);
        try {
          if (!(await STEPS[name](world))) continue;
          left.splice(left.indexOf(name), 1);
          done.push(name);
          await checkEverything(world);
        } catch (error) {
          error.message = `At ${name}, after ${done.join(', ')}:\n${error.message}`;
          throw error;
        }
      }
    }
    expect(new Set(done)).toEqual(new Set(Object.keys(STEPS)));
    expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
  },
  ROUNDS * 240_000,
);

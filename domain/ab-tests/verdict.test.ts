import { word } from '../messages/message';
import { evidenceOf, verdictOf, winnerOf } from './verdict';

function seeded(state) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The share of tests in which someone who looks every day, and stops at the first winner, gets each one. */
function simulate({ rates, days, visitorsADay, tests, judge = winnerOf }) {
  const random = seeded(Number(process.env.TEST_SEED ?? 1));
  const wins = { a: 0, b: 0 };
  for (let test = 0; test < tests; test++) {
    const sides = { a: { visitors: 0, clickers: 0 }, b: { visitors: 0, clickers: 0 } };
    let winner = null;
    for (let day = 0; day < days && !winner; day++) {
      // Some days bring keener visitors than others, to both sides alike.
      const mood = 0.5 + random();
      for (let visitor = 0; visitor < visitorsADay; visitor++) {
        const variant = random() < 0.5 ? 'a' : 'b';
        sides[variant].visitors++;
        sides[variant].clickers += Number(random() < mood * rates[variant]);
      }
      winner = judge(sides.a, sides.b);
    }
    if (winner) wins[winner] += 1 / tests;
  }
  return wins;
}

/** The usual test at 5%, which is only valid if it is looked at once. */
function zTest(a, b) {
  const pooled = (a.clickers + b.clickers) / (a.visitors + b.visitors);
  const z =
    (b.clickers / b.visitors - a.clickers / a.visitors) /
    Math.sqrt(pooled * (1 - pooled) * (1 / a.visitors + 1 / b.visitors));
  return Math.abs(z) > 1.96 ? (z > 0 ? 'b' : 'a') : null;
}

const DAILY = { days: 60, visitorsADay: 100, tests: 1000 };

test('with equal variants, looking every day finds a false winner in under 5% of tests, unlike with a z-test', () => {
  const falseWins = (judge) => {
    const { a, b } = simulate({ ...DAILY, rates: { a: 0.1, b: 0.1 }, judge });
    return (100 * (a + b)).toFixed(1);
  };
  const found = { ours: falseWins(winnerOf), zTest: falseWins(zTest) };
  if (process.env.SHOW_FIGURES) console.log(found);
  expect(Number(found.ours)).toBeLessThan(5);
  expect(Number(found.zTest)).toBeGreaterThan(20);
});

test('a variant that is half again as good is found, and never taken for the worse', () => {
  const wins = simulate({ ...DAILY, tests: 300, rates: { a: 0.1, b: 0.15 } });
  if (process.env.SHOW_FIGURES) console.log(wins);
  expect([wins.b > 0.95, wins.a]).toEqual([true, 0]);
});

test('the evidence is 1 before any click, and a fair coin keeps it so on average', () => {
  const evidence = (a, b) => evidenceOf({ visitors: 0, clickers: a }, { visitors: 0, clickers: b });
  expect(evidence(0, 0)).toBe(1);
  expect((evidence(31, 12) + evidence(30, 13)) / 2).toBeCloseTo(evidence(30, 12));
});

test('more clickers from more visitors are no win', () => {
  const [a, b] = [
    { visitors: 1000, clickers: 100 },
    { visitors: 3000, clickers: 310 },
  ];
  expect(word(verdictOf(a, b, true), 'en')).toMatch(/^Too early/);
});

const { default: Sequencer } = require('@jest/test-sequencer');

const waitsLong = ({ path }) => Number(/[\\/]operations[\\/]/.test(path));

/** A fresh clone has no timings, and a suite that restarts servers would keep the others waiting if it came last. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => waitsLong(b) - waitsLong(a));
  }
};

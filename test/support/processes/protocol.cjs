const { join } = require('node:path');

exports.MAIN = join(__dirname, '../../../dist/server/backend/src/main.js');

/** The last thing that a host writes to stdout and stderr for a run. */
exports.endMark = (code) => `\0${String(code).padStart(3)}`;

/** Splits a stream's text so far into the output and, once the run has ended, its exit code. */
exports.readEndMark = (text) => (text.at(-4) === '\0' ? [text.slice(0, -4), Number(text.slice(-3))] : [text]);

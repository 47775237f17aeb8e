import { readLines } from './read-lines';

test('lines are the same wherever the chunks end', async () => {
  const file = 'one\r\ntwo\r\rthree\n\nfour';
  for (let at = 1; at < file.length; at++) {
    const lines = [];
    for await (const { text } of readLines([Buffer.from(file.slice(0, at)), Buffer.from(file.slice(at))]))
      lines.push(text);
    expect(lines).toEqual(['one', 'two', '', 'three', '', 'four']);
  }
});

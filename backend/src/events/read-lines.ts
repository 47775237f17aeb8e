import { invalid } from '../../../domain/refusal';

const MAX_LINE_LENGTH = 2 * 1024 * 1024;

/** A file's lines, as any editor or shell saves them: UTF-8 or UTF-16, with any line ending. */
export async function* readLines(file: AsyncIterable<Buffer>): AsyncIterable<{ number: number; text: string }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  let number = 0;

  for await (const chunk of file) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    // A CR at the very end may be half of a CRLF.
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? '';
    for (const text of lines) yield { number: ++number, text };
    if (rest.length > MAX_LINE_LENGTH) throw invalid('line_invalid', `Line ${number + 1} is too long to be one event`);
  }
  yield { number: number + 1, text: rest + (decoder?.decode() ?? '') };
}

function encodingOf(start: Buffer): string {
  const [first, second] = start;
  if (first === 0x1f && second === 0x8b) throw invalid('file_invalid', 'The file is compressed. Unpack it first');
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

import { fileTypeFromBuffer } from 'file-type/core';
import { decoderFor } from '@backend/platform/text/decoder';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';

const MAX_LINE_LENGTH = 2 * 1024 * 1024;

/** A file's lines, as any editor or shell saves them: UTF-8 or UTF-16, with any line ending. */
export async function* readLines(
  file: AsyncIterable<Buffer>,
  maxLength = MAX_LINE_LENGTH,
): AsyncIterable<{ number: number; text: string }> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let rest = '';
  let number = 0;
  let endedInCr = false;

  for await (const chunk of file) {
    decoder ??= await unicodeDecoderFor(chunk);
    const piece = decoder.decode(chunk);
    // Only the new piece is searched, or a long line would take quadratic time. It may start halfway through a CRLF.
    const [first = '', ...others] = (endedInCr ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    if (piece) endedInCr = piece.endsWith('\r');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    for (const text of lines) yield { number: ++number, text };
    if (rest.length > maxLength) throw invalid('line_invalid', msg.lineTooLong({ line: number + 1 }));
  }
  yield { number: number + 1, text: rest };
}

/** Nobody previews these lines, so a code page is never guessed at: its bytes come out as U+FFFD. */
async function unicodeDecoderFor(start: Buffer) {
  const { ext = '' } = (await fileTypeFromBuffer(start)) ?? {};
  if (/^(gz|tar\.gz|zip|bz2|xz|zst|7z)$/.test(ext)) throw invalid('file_invalid', msg.fileCompressed());
  const decoder = decoderFor(start);
  return decoder.encoding.startsWith('utf-') ? decoder : decoderFor(start, 'utf-8');
}

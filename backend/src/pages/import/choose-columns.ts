import { unreadable } from '@domain/import/incoming';
import { excerpt, type Phrase } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { addressScore } from './address-score';
import { columnNamed, type ColumnName } from './column-names';
import type { Row } from './rows';
import { meaningOf } from './visibility';

const ROLES = {
  undecided: msg.roleUndecided(),
  title: msg.roleTitle(),
  description: msg.roleDescription(),
  price: msg.rolePrice(),
  visible: msg.roleVisible(),
  hidden: msg.roleHidden(),
  ignore: msg.roleIgnore(),
};

type Role = keyof typeof ROLES | 'url';

interface Candidate {
  index: number;
  id: string;
  /** For a sentence: its header in quotes, or its number. */
  name: Phrase;
  header: string;
  named?: ColumnName;
  cells: string[];
}

export interface Column extends Candidate {
  role: Role;
  /** The role is neither in the header nor the creator's choice. */
  isGuess?: boolean;
}

/** By the header where there is one, and else by what the cells hold. What that leaves open is asked. */
export function chooseColumns(header: Row | undefined, body: Row[], width: number, questions: Questions): Column[] {
  const all = Array.from({ length: width }, (_, index): Candidate => {
    const text = header?.[index] ?? '';
    return {
      index,
      id: `column:${index + 1}`,
      name: text ? ruleMsg.quoted({ text: excerpt(text) }) : String(index + 1),
      header: text,
      // Data frames number their rows in a first column without a name.
      named: header && index === 0 && /^#?$/.test(text) ? 'bookkeeping' : columnNamed(text),
      cells: body.map((row) => row[index] ?? ''),
    };
  });
  const url = urlAmong(all);
  const isData = url.cells.map(addressScore);
  const others = all
    .filter((column) => column !== url)
    .map((column) => ({ ...column, cells: column.cells.filter((_, at) => isData[at]) }))
    .filter(({ cells, named }) => cells.some(Boolean) || named === 'title');

  const title = titleAmong(others, url);
  const isHeadless = !all.some(({ named }) => named);
  const description =
    others.find((column) => column.named === 'description' && !isFlags(column)) ??
    others.find((column) => isHeadless && column !== title && isWords(column) && !isFlags(column));
  const price = others.find((column) => column.named === 'price');
  const texts = new Map<Candidate | undefined, keyof typeof ROLES>([
    [price, 'price'],
    [description, 'description'],
    [title, 'title'],
  ]);

  return [
    { ...url, role: 'url' },
    ...others.map((column): Column => {
      const assumed = texts.get(column) ?? roleByContent(column);
      const { id, name, named, cells } = column;
      const isPlain =
        assumed === 'visible' || assumed === 'hidden'
          ? assumed === named && cells.some(meaningOf)
          : assumed === named || (assumed === 'title' && !header) || (assumed === 'ignore' && named !== undefined);
      const examples = [...new Set(cells.filter(Boolean))].slice(0, 3).map((cell) => excerpt(cell));
      const role = isPlain
        ? assumed
        : questions.ask({ id, text: msg.columnQuestion({ column: name }), examples }, ROLES, assumed);
      return { ...column, role, isGuess: !isPlain && role === assumed };
    }),
  ];
}

const ambiguous = (header: 'url' | 'title', [a, b]: Candidate[]) =>
  unreadable(msg.columnsAmbiguous({ header, first: a?.name ?? '', second: b?.name ?? '' }));

function urlAmong(all: Candidate[]): Candidate {
  const named = all.filter((column) => column.named === 'url');
  const exact = named.filter(({ header }) => header.toLowerCase() === 'url');
  const candidates = [exact, named].find((list) => list.length > 0) ?? all;
  const scores = candidates.map(({ cells }) => cells.reduce((sum, cell) => sum + addressScore(cell), 0));
  const best = candidates.filter((_, at) => scores[at] === Math.max(...scores));
  if (!best[0] || (!Math.max(...scores) && candidates === all)) throw unreadable(msg.tableWithoutAddresses());
  if (best.length > 1) throw ambiguous('url', best);
  return best[0];
}

function titleAmong(columns: Candidate[], url: Candidate): Candidate | undefined {
  const named = columns.filter((column) => column.named === 'title');
  if (named[1] && named[0]?.header.toLowerCase() === named[1].header.toLowerCase()) throw ambiguous('title', named);
  const words = columns.filter(
    (column) => (!column.named || column.named === 'url' || !column.header) && isWords(column),
  );
  return (
    named.find(({ header }) => /title/i.test(header)) ??
    named[0] ??
    words.find((column) => !isFlags(column)) ??
    // "X" and "Live" are titles too.
    words.find(({ index, cells }) => index < url.index && !cells.some(mayHide))
  );
}

const isWords = ({ cells }: Candidate) => cells.some((cell) => /[^\d\s.,:/-]/.test(cell) && addressScore(cell) < 2);

const mayHide = (cell: string) => meaningOf(cell) === 'no' || meaningOf(cell) === 'hidden';

/** Whether most of its different values are words such as "yes" and "draft". */
function isFlags({ cells }: Candidate): boolean {
  const values = [...new Set(cells.filter(Boolean))];
  const known = values.filter(meaningOf).length;
  const isCounting = values.some((value) => /^\d+$/.test(value) && !meaningOf(value));
  return !isCounting && known * 2 + Number(values.some(mayHide)) > values.length;
}

function roleByContent(column: Candidate): keyof typeof ROLES {
  const { named, cells } = column;
  if (named === 'visible' || named === 'hidden') return named;
  if (named === 'bookkeeping' || !isFlags(column)) return 'ignore';
  if (cells.some((cell) => meaningOf(cell) === 'shown')) return 'visible';
  if (cells.some((cell) => meaningOf(cell) === 'hidden')) return 'hidden';
  // Either a yes or a no may be what hides a link.
  return cells.every((cell) => meaningOf(cell) === 'yes') ? 'ignore' : 'undecided';
}

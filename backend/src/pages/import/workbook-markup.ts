import { posix } from 'node:path';
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import type { Attributes } from '@backend/platform/text/markup';
import { unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';
import { addressScore } from './address-score';
import { walkWhole } from './walk-whole';

// What read-excel-file leaves out of a workbook: what is hidden, the addresses behind text, and how numbers are shown.

/** The reader fills in every cell up to the last row and column that are used. */
const MAX_CELLS = 2_000_000;
const ROW_COST_IN_CELLS = 20;
const MAX_ROWS = 2 ** 20;

const EMPTY_ROWS = /(?:<row\b[^<>]*(?:\/>|>(?:<c\b[^<>]*\/>)*<\/row>)){1,1000}/g;

/** A workbook refers to these by number alone. Those with a currency it spells out. */
const BUILT_IN_FORMATS = { 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%' };

export interface Sheet {
  name: string;
  path: string;
  isHidden: boolean;
}

export function sheetsIn(files: Unzipped): Sheet[] {
  const targets = targetsOf(files, 'xl/workbook.xml');
  const sheets: Sheet[] = [];
  walkXml(files, 'xl/workbook.xml', (tag, { name = '', state = 'visible', 'r:id': id = '' }) => {
    const path = posix.resolve('/xl', targets.get(id) ?? '').slice(1);
    if (tag === 'sheet' && path in files) sheets.push({ name, path, isHidden: state !== 'visible' });
  });
  return sheets;
}

/** Excel saves every row that was ever formatted, and a million of them would take long to parse. */
export const withoutEmptyRows = (sheet: Uint8Array = new Uint8Array()) =>
  strToU8(strFromU8(sheet).replace(EMPTY_ROWS, ''));

/** A sheet's hidden rows, the first hyperlink of each row, and number formats. It refuses a sheet that is too large to read. */
export function markupOf(files: Unzipped, path: string) {
  const targets = targetsOf(files, path);
  const hiddenRows = new Set<number>();
  const hyperlinks = new Map<number, { column: number; url: string }>();
  const styles = numberFormatsIn(files);
  const numberFormats = new Map<string, string>();
  let format: string | undefined;
  const used = { rows: 0, columns: ROW_COST_IN_CELLS };
  let cell = placeOf('A1');
  const link = ({ row, column }: typeof cell, url?: string) => {
    if (url && addressScore(url) && !hyperlinks.has(row)) hyperlinks.set(row, { column, url });
  };

  walkXml(
    files,
    path,
    (tag, { r = '', s, t = 'n', hidden, ref = '', location, 'r:id': id = '' }) => {
      if (tag === 'c') [cell, format] = [placeOf(r), t === 'n' ? styles[Number(s)] : undefined];
      if (tag === 'v' && format) numberFormats.set(`${cell.row} ${cell.column}`, format);
      if (tag === 'row' && (hidden === '1' || hidden === 'true')) hiddenRows.add(Number(r));
      if (tag === 'hyperlink' && targets.has(id))
        link(placeOf(ref), `${targets.get(id)}${location ? `#${location}` : ''}`);
      if (tag === 'v' || tag === 'is') {
        used.rows = Math.max(used.rows, cell.row);
        used.columns = Math.max(used.columns, cell.column + 1);
      }
      if (used.rows * used.columns > MAX_CELLS || (tag === 'row' && Number(r) > MAX_ROWS))
        throw unreadable(msg.sheetTooLarge());
    },
    (formula) => link(cell, /^HYPERLINK\("([^"]+)"\s*[,)]/i.exec(formula)?.[1]),
  );
  const numberFormatAt = (row: number, column: number) => numberFormats.get(`${row} ${column}`);
  return { hiddenRows, hyperlinks, numberFormatAt };
}

/** By the number of the cell's style. */
function numberFormatsIn(files: Unzipped): (string | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN_FORMATS));
  const styles: (string | undefined)[] = [];
  let list = '';
  walkXml(files, 'xl/styles.xml', (tag, { numFmtId = '', formatCode = '' }) => {
    if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) list = tag;
    if (tag === 'numFmt' && list === 'numFmts' && !/^general$/i.test(formatCode)) codes.set(numFmtId, formatCode);
    if (tag === 'xf' && list === 'cellXfs') styles.push(codes.get(numFmtId));
  });
  return styles;
}

/** `B7` is row 7 and column 1. */
function placeOf(reference: string) {
  const [, letters = '', row] = /^([A-Z]+)(\d+)/.exec(reference) ?? [];
  return {
    row: Number(row ?? Infinity),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

/** The files and addresses that one file of the workbook refers to, by id. */
function targetsOf(files: Unzipped, path: string): Map<string, string> {
  const targets = new Map<string, string>();
  walkXml(
    files,
    path.replace(/[^/]+$/, '_rels/$&.rels'),
    (_tag, { Id, Target }) => void (Id && Target && targets.set(Id, Target)),
  );
  return targets;
}

function walkXml(
  files: Unzipped,
  path: string,
  onTag: (tag: string, attributes: Attributes) => void,
  onFormula?: (formula: string) => void,
): void {
  let formula: string | undefined;
  walkWhole(
    strFromU8(files[path] ?? new Uint8Array()),
    {
      open(name, attributes) {
        const tag = name.replace(/^\w+:/, '');
        formula = tag === 'f' ? '' : undefined;
        onTag(tag, attributes);
      },
      text: (text) => void (formula !== undefined && (formula += text)),
      close() {
        if (formula) onFormula?.(formula);
        formula = undefined;
      },
    },
    { xmlMode: true },
  );
}

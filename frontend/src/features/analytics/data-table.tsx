import { Button } from 'antd';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { OTHER_ROW } from '@domain/traffic/filters';
import type { Column, Table } from '@domain/traffic/tables';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import styles from './analytics.module.css';
import { tenthsText } from './figure-text';

function show(cell: string | number, { kind, currency }: Partial<Column> = {}): string {
  if (typeof cell === 'string') return cell;
  if (currency) return formatNumber(cell, { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  return kind === 'percent' ? tenthsText(cell) : formatNumber(cell);
}

/** The value that each row filters by, the one in force, and what a tap does. */
export interface RowChoice {
  values: string[];
  chosen?: string;
  onChoose: (value: string) => void;
}

interface Props {
  table: Table;
  firstRows?: number;
  choice?: RowChoice;
  /** Shown under a row's name. */
  noteFor?: (row: number) => ReactNode;
}

export function DataTable({ table: { title, columns, rows }, firstRows = 10, choice, noteFor }: Props) {
  const [isWhole, setWhole] = useState(false);
  const measure = columns.findIndex(({ kind }) => kind === 'count');
  const most = rows.reduce((largest, row) => Math.max(largest, Number(row[measure])), 1);

  function rowAt([name = '', ...cells]: Table['rows'][number], index: number) {
    const value = choice?.values[index] === OTHER_ROW ? undefined : choice?.values[index];
    const bar = { '--bar': `${(100 * Number(cells[measure - 1])) / most}%` } as CSSProperties;
    return (
      // The button is there for keyboards and screen readers. Its click bubbles up to the row.
      <tr
        key={value ?? index}
        style={bar}
        data-tappable={value && ''}
        onClick={value ? () => choice?.onChoose(value) : undefined}
      >
        <td data-kind="text">
          {value ? (
            <button aria-pressed={value === choice?.chosen}>
              <bdi>{name}</bdi>
            </button>
          ) : (
            <bdi>{name}</bdi>
          )}
          {noteFor?.(index)}
        </td>
        {cells.map((cell, column) => (
          <td key={column} data-kind={columns[column + 1]?.kind}>
            {show(cell, columns[column + 1])}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <div>
      <table className={styles.table} aria-label={t('{title} table', { title })}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" data-kind={column.kind}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{(isWhole ? rows : rows.slice(0, firstRows)).map(rowAt)}</tbody>
      </table>
      {rows.length > firstRows && (
        <Button type="link" className={styles.showAll} onClick={() => setWhole(!isWhole)}>
          {isWhole
            ? t('Show fewer')
            : t('Show all {count}', { count: formatNumber(rows.length, { useGrouping: false }) })}
        </Button>
      )}
    </div>
  );
}

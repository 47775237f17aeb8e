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
  const signDisplay = kind === 'change' ? 'exceptZero' : undefined;
  if (currency)
    return formatNumber(cell, { signDisplay, style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  return kind === 'percent' ? tenthsText(cell) : formatNumber(cell, { signDisplay });
}

/** The key of the row that is in force as a filter, and what a tap does. */
export interface RowChoice {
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

interface Order {
  column: number;
  direction: 'ascending' | 'descending';
}

/** The largest falls first, then the largest rises, then as it was. */
const NEXT_DIRECTION = { none: 'ascending', ascending: 'descending', descending: undefined } as const;
const SORT_MARKS = { none: '↕', ascending: '▼', descending: '▲' };

function Change({ amount, column }: { amount?: string | number; column?: Column }) {
  if (typeof amount !== 'number') return null;
  return (
    <small className={styles.change} data-better={amount === 0 ? undefined : amount > 0}>
      <bdi>{amount === 0 ? '±0' : show(amount, column)}</bdi>
    </small>
  );
}

export function DataTable({ table: { title, columns, rows, keys = [] }, firstRows = 10, choice, noteFor }: Props) {
  const [isWhole, setWhole] = useState(false);
  const [order, setOrder] = useState<Order>();
  // A column's change stands under its figure, as a phone has no room for more columns.
  const shown = columns.filter(({ of }) => of === undefined);
  const changeOf = (column: number) => columns.findIndex(({ of }) => of === column);
  const measure = columns.findIndex(({ kind }) => kind === 'count');
  const most = rows.reduce((largest, row) => Math.max(largest, Number(row[measure])), 1);

  function rowAt(index: number) {
    const [name = '', ...cells] = rows[index] ?? [];
    const value = choice && keys[index] !== OTHER_ROW ? keys[index] : undefined;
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
        {cells.slice(0, shown.length - 1).map((cell, column) => (
          <td key={column} data-kind={columns[column + 1]?.kind}>
            {show(cell, columns[column + 1])}
            <Change amount={rows[index]?.[changeOf(column + 1)]} column={columns[changeOf(column + 1)]} />
          </td>
        ))}
      </tr>
    );
  }

  const indexes = [...rows.keys()];
  if (order && changeOf(order.column) > 0) {
    const amountIn = (index: number) => Number(rows[index]?.[changeOf(order.column)]);
    indexes.sort((a, b) => (amountIn(a) - amountIn(b)) * (order.direction === 'ascending' ? 1 : -1));
  }

  return (
    <div>
      <table className={styles.table} aria-label={t('{title} table', { title })}>
        <thead>
          <tr>
            {shown.map((column, index) => {
              const direction = order?.column === index ? order.direction : undefined;
              const next = NEXT_DIRECTION[direction ?? 'none'];
              const title = <span className={index > 0 ? styles.figureHeading : undefined}>{column.title}</span>;
              return (
                <th key={index} scope="col" data-kind={column.kind} aria-sort={direction}>
                  {changeOf(index) > 0 ? (
                    <button
                      className={styles.sort}
                      aria-label={t('{column}: sort by change', { column: column.title })}
                      onClick={() => setOrder(next && { column: index, direction: next })}
                    >
                      {title}
                      <span className={styles.sortMark} aria-hidden>
                        {SORT_MARKS[direction ?? 'none']}
                      </span>
                    </button>
                  ) : (
                    title
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>{(isWhole ? indexes : indexes.slice(0, firstRows)).map(rowAt)}</tbody>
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

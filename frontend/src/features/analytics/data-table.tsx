import { Button } from 'antd';
import { useState } from 'react';
import type { Column, Table } from '../../../../domain/traffic/tables';
import styles from './analytics.module.css';

const FIRST_ROWS = 10;

function show(cell: string | number, { kind }: Partial<Column> = {}): string {
  if (typeof cell === 'string') return cell;
  return kind === 'percent' ? cell.toFixed(1) : cell.toLocaleString('en');
}

export function DataTable({ table: { title, columns, rows } }: { table: Table }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <div>
      <div className={styles.table} role="group" aria-label={`${title} table`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.title} scope="col" data-kind={column.kind}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((row, rowIndex) => (
              <tr key={rowIndex}>
                {row.map((cell, index) => (
                  <td key={index} data-kind={columns[index]?.kind}>
                    <bdi>{show(cell, columns[index])}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > FIRST_ROWS && (
        <Button type="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${rows.length}`}
        </Button>
      )}
    </div>
  );
}

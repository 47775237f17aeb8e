import type { EChartsCoreOption } from 'echarts/core';
import type { ChangeMark, Figures, Point, TrafficReport } from '@domain/api/analytics';
import { shorten } from '@domain/text';
import { progressAt } from '@domain/traffic/progress';
import type { Table } from '@domain/traffic/tables';
import { COLORS } from '@frontend/lib/colors';
import { LOCALE, t } from '@frontend/lib/language';
import { pointLabel } from './period-text';

// Tooltips keep ECharts' own formatter, which escapes names. A custom one would not.

const VIEWS = COLORS.brand;
const CLICKS = '#d9770b';
const SLICES = [VIEWS, COLORS.accent, '#5aa99c', '#8a4a12', '#b9b2a3', '#3b5b92'];
export const EDITS = t('Your edits');

const axisLabel = { color: COLORS.muted, hideOverlap: true };
const countAxis = { type: 'value', minInterval: 1, axisLabel, splitLine: { lineStyle: { color: COLORS.line } } };

const MEASURES = [
  { name: t('Views'), field: 'views', color: VIEWS },
  { name: t('Clicks'), field: 'clicks', color: CLICKS },
] as const;

type Measure = (typeof MEASURES)[number];

/** The report has counted up to `until`. */
export function timelineOption(report: TrafficReport, until: number, previous?: Figures): EChartsCoreOption {
  const { series, interval, changes } = report;
  const { begun, ended } = progressAt(until, report);
  const valuesOf = (points: Point[], { field }: Measure) => points.map((point, index) => [index, point[field]]);
  const line = (measure: Measure, name: string, data: number[][], style: object) => ({
    id: name,
    name,
    type: 'line',
    color: measure.color,
    data,
    symbol: 'circle',
    showSymbol: data.length === 1,
    ...style,
  });
  const finished = (measure: Measure) =>
    line(measure, measure.name, valuesOf(series.slice(0, ended), measure), {
      lineStyle: { width: 2.5 },
      areaStyle: { opacity: 0.08 },
    });
  // Under the same name, so that the legend hides them with their line.
  const unfinished = (measure: Measure) => {
    const values = valuesOf(series.slice(0, begun), measure);
    return [
      line(measure, measure.name, values.slice(-2), {
        id: `${measure.name} under way`,
        showSymbol: false,
        lineStyle: { width: 2, type: 'dotted', opacity: 0.6 },
        tooltip: { show: false },
      }),
      line(measure, measure.name, values.slice(-1), {
        id: `${measure.name} so far`,
        symbol: 'emptyCircle',
        symbolSize: 8,
        tooltip: { valueFormatter: (count: number) => `${count.toLocaleString(LOCALE)} so far` },
      }),
    ];
  };
  const before = (measure: Measure) =>
    line(measure, `${measure.name} before`, valuesOf(previous?.series.slice(0, begun) ?? [], measure), {
      lineStyle: { width: 1.5, type: 'dashed', opacity: 0.7 },
    });
  return {
    tooltip: { trigger: 'axis', confine: true },
    legend: {
      top: 0,
      left: 0,
      data: [t('Views'), t('Clicks'), ...(changes.length > 0 ? [EDITS] : [])],
      icon: 'roundRect',
      itemWidth: 14,
      itemHeight: 4,
    },
    grid: { top: 40, right: 24, bottom: 28, left: 40 },
    xAxis: {
      type: 'category',
      axisTick: { show: false },
      axisLine: { lineStyle: { color: COLORS['line-strong'] } },
      boundaryGap: false,
      axisLabel,
      data: series.map((point) => pointLabel(point, interval, series.length > 300)),
    },
    yAxis: countAxis,
    series: [
      ...MEASURES.map(finished),
      ...(begun > ended ? MEASURES.flatMap(unfinished) : []),
      ...(previous ? MEASURES.map(before) : []),
      editsSeries(series, changes),
    ],
  };
}

/** A diamond on the axis wherever the page was edited. */
function editsSeries(series: Point[], changes: ChangeMark[]) {
  const marks = changes.map((mark) => ({ ...mark, index: series.findIndex(({ start }) => start === mark.start) }));
  const valueFormatter = (_value: unknown, index: number) => {
    const { count = 0, summaries: [latest = ''] = [] } = marks[index] ?? {};
    return shorten(latest, 40) + (count > 1 ? ` (+${count - 1} more)` : '');
  };
  const data = marks.map(({ index }) => [index, 0]);
  return {
    id: EDITS,
    name: EDITS,
    type: 'scatter',
    color: COLORS.ink,
    symbol: 'diamond',
    symbolSize: 16,
    z: 5,
    tooltip: { valueFormatter },
    data,
  };
}

/** Names from a table's first column, and values from its first count. */
function pairsOf({ columns, rows }: Table) {
  const index = columns.findIndex(({ kind }) => kind === 'count');
  return {
    name: columns[index]?.title,
    data: rows.map((row) => ({ name: String(row[0]), value: Number(row[index]) })),
  };
}

export function ringOption(table: Table): EChartsCoreOption {
  return {
    color: SLICES,
    tooltip: { confine: true },
    legend: { orient: 'vertical', left: '62%', top: 'middle', icon: 'circle', selectedMode: false },
    series: [
      {
        id: 'ring',
        type: 'pie',
        center: ['30%', '50%'],
        radius: ['56%', '88%'],
        label: { show: false },
        itemStyle: { borderColor: '#fff', borderWidth: 2 },
        ...pairsOf(table),
      },
    ],
  };
}

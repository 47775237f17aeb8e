import type { EChartsCoreOption } from 'echarts/core';
import type { ChangeMark, ChartNote, Figures, Point, TrafficReport } from '@domain/api/analytics';
import { shorten } from '@domain/text';
import { progressAt } from '@domain/traffic/progress';
import type { Table } from '@domain/traffic/tables';
import { COLORS } from '@frontend/lib/colors';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { pointLabel } from './period-text';

// Tooltips keep ECharts' own formatter, which escapes names. A custom one would not.

const VIEWS = COLORS.brand;
const CLICKS = '#d9770b';
const SLICES = [VIEWS, COLORS.accent, '#5aa99c', '#8a4a12', '#b9b2a3', '#3b5b92'];
const DASHES = 'path://M0 0h5v2H0zm9 0h5v2H9z';

export const EDITS = 'edits';

const isMirrored = () => document.dir === 'rtl';
/** ECharts can only draw left to right, so right-to-left text is marked as such. */
const directed = (text: string) => (isMirrored() ? `\u2067${text}\u2069` : text);
const sides = () => (isMirrored() ? (['right', 'left'] as const) : (['left', 'right'] as const));
const countText = (count: number) => formatNumber(count);

const axisLabel = { color: COLORS.muted, hideOverlap: true };
const countAxis = {
  type: 'value',
  minInterval: 1,
  axisLabel: { ...axisLabel, formatter: countText },
  splitLine: { lineStyle: { color: COLORS.line } },
};

const MEASURES = [
  { name: t('Views'), nameBefore: t('Views before'), field: 'views', color: VIEWS },
  { name: t('Clicks'), nameBefore: t('Clicks before'), field: 'clicks', color: CLICKS },
] as const;

type Measure = (typeof MEASURES)[number];

/** The report has counted up to `until`. */
export function timelineOption(report: TrafficReport, until: number, previous?: Figures): EChartsCoreOption {
  const { series, interval, changes, notes = [] } = report;
  const { begun, ended } = progressAt(until, report);
  const [start, end] = sides();
  const valuesOf = (points: Point[], { field }: Measure) => points.map((point, index) => [index, point[field]]);
  const line = (measure: Measure, part: string, data: number[][], style: object) => ({
    id: `${measure.field}-${part}`,
    name: measure.name,
    type: 'line',
    color: measure.color,
    data,
    symbol: 'circle',
    showSymbol: data.length === 1,
    ...style,
  });
  const finished = (measure: Measure) =>
    line(measure, 'finished', valuesOf(series.slice(0, ended), measure), {
      lineStyle: { width: 2.5 },
      areaStyle: { opacity: 0.08 },
    });
  // Under the same name, so that the legend hides them with their line.
  const unfinished = (measure: Measure) => {
    const values = valuesOf(series.slice(0, begun), measure);
    return [
      line(measure, 'unfinished', values.slice(-2), {
        showSymbol: false,
        lineStyle: { width: 2, type: 'dotted', opacity: 0.6 },
        tooltip: { show: false },
      }),
      line(measure, 'latest', values.slice(-1), {
        symbol: 'emptyCircle',
        symbolSize: 8,
        tooltip: { valueFormatter: (count: number) => t('{count, number} so far', { count }) },
      }),
    ];
  };
  const before = (measure: Measure) =>
    line(measure, 'before', valuesOf(previous?.series.slice(0, begun) ?? [], measure), {
      name: measure.nameBefore,
      lineStyle: { width: 1.5, type: 'dashed', opacity: 0.7 },
    });
  return {
    tooltip: { trigger: 'axis', valueFormatter: countText },
    legend: {
      top: 0,
      [start]: 0,
      align: start,
      formatter: directed,
      data: [
        t('Views'),
        t('Clicks'),
        ...(previous ? MEASURES.map(({ nameBefore }) => ({ name: nameBefore, icon: DASHES })) : []),
        ...(changes.length > 0 ? [t('Your edits')] : []),
        ...(notes.length > 0 ? [t('Notes')] : []),
      ],
      icon: 'roundRect',
      itemWidth: 14,
      itemHeight: 4,
    },
    // A comparison's legend takes two lines on a phone.
    grid: { top: previous ? 60 : 40, [end]: 24, bottom: 28, [start]: 40 },
    xAxis: {
      type: 'category',
      axisTick: { show: false },
      axisLine: { lineStyle: { color: COLORS['line-strong'] } },
      boundaryGap: false,
      inverse: isMirrored(),
      axisLabel: { ...axisLabel, formatter: directed },
      data: series.map((point) => pointLabel(point, interval, series.length > 300)),
    },
    yAxis: { ...countAxis, position: start },
    series: [
      ...MEASURES.map(finished),
      ...(begun > ended ? MEASURES.flatMap(unfinished) : []),
      ...(previous ? MEASURES.map(before) : []),
      editsSeries(series, changes),
      ...(notes.length > 0 ? [notesSeries(series, notes)] : []),
    ],
  };
}

/** A diamond on the axis wherever the page was edited. */
function editsSeries(series: Point[], changes: ChangeMark[]) {
  const marks = changes.map((mark) => ({ ...mark, index: series.findIndex(({ start }) => start === mark.start) }));
  const valueFormatter = (_value: unknown, index: number) => {
    const { count = 0, summaries: [latest = ''] = [] } = marks[index] ?? {};
    const edit = shorten(latest, 40);
    return count > 1 ? t('{edit} (+{count, number} more)', { edit, count: count - 1 }) : edit;
  };
  const data = marks.map(({ index }) => [index, 0]);
  return {
    id: EDITS,
    name: t('Your edits'),
    type: 'scatter',
    color: COLORS.ink,
    symbol: 'diamond',
    symbolSize: 16,
    z: 5,
    tooltip: { valueFormatter },
    data,
  };
}

/** A pin on the axis at each note's day. */
function notesSeries(series: Point[], notes: ChartNote[]) {
  return {
    id: 'notes',
    name: t('Notes'),
    type: 'scatter',
    color: COLORS.accent,
    symbol: 'pin',
    symbolSize: 30,
    z: 6,
    tooltip: { valueFormatter: (_value: unknown, index: number) => shorten(notes[index]?.text ?? '', 40) },
    data: notes.map(({ day }) => [series.findIndex(({ start }) => start.startsWith(day)), 0]),
  };
}

/** Names from a table's first column, and values from its first count. */
function pairsOf({ columns, rows }: Table) {
  const index = columns.findIndex(({ kind }) => kind === 'count');
  return {
    name: columns[index]?.title,
    data: rows.map((row) => ({ name: String(row[0]), value: Number(row[index]) })).filter(({ value }) => value > 0),
  };
}

export function ringOption(table: Table): EChartsCoreOption {
  const [start] = sides();
  return {
    color: SLICES,
    tooltip: { valueFormatter: countText },
    legend: {
      orient: 'vertical',
      [start]: '62%',
      align: start,
      formatter: directed,
      top: 'middle',
      icon: 'circle',
      itemWidth: 14,
      // What a phone has room for.
      textStyle: { width: 96, lineHeight: 15, overflow: 'break' },
      selectedMode: false,
    },
    series: [
      {
        id: 'ring',
        type: 'pie',
        center: [isMirrored() ? '70%' : '30%', '50%'],
        radius: ['56%', '88%'],
        label: { show: false },
        itemStyle: { borderColor: '#fff', borderWidth: 2 },
        ...pairsOf(table),
      },
    ],
  };
}

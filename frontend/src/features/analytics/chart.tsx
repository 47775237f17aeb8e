import { LineChart, PieChart, ScatterChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components';
import { init, use as register, type EChartsCoreOption, type EChartsType } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { useEffect, useRef } from 'react';
import { COLORS } from '@frontend/lib/colors';
import { useMediaQuery } from '@frontend/lib/use-media-query';
import styles from './analytics.module.css';

register([LineChart, PieChart, ScatterChart, GridComponent, LegendComponent, TooltipComponent, SVGRenderer]);

interface Props {
  /** A table beside it has the same numbers for those who cannot see it. */
  label: string;
  option: EChartsCoreOption;
  height: number | string;
  /** Called with the series and the point that was tapped. */
  onTap?: (seriesId: string | undefined, index: number) => unknown;
}

export function Chart({ label, option, height, onTap }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType>();
  const animation = !useMediaQuery('(prefers-reduced-motion: reduce)');

  useEffect(() => {
    const instance = init(box.current, undefined, { renderer: 'svg' });
    const observer = new ResizeObserver(() => instance.resize());
    if (box.current) observer.observe(box.current);
    chart.current = instance;
    return () => {
      observer.disconnect();
      instance.dispose();
    };
  }, []);

  useEffect(() => {
    const textStyle = { fontFamily: 'Inter, sans-serif', color: COLORS.muted };
    const tooltip = { confine: true, className: styles.tooltip, ...(option.tooltip as object) };
    // Merged, so that a live update keeps the reader's tooltip and legend choices.
    chart.current?.setOption(
      { animation, animationDuration: 400, textStyle, ...option, tooltip },
      { replaceMerge: 'series' },
    );
  }, [option, animation]);

  useEffect(() => {
    chart.current?.off('click').on('click', ({ seriesId, dataIndex }) => void onTap?.(seriesId, dataIndex));
  }, [onTap]);

  // ECharts anchors its labels as if all text ran left to right.
  return <div ref={box} dir="ltr" role="img" aria-label={label} style={{ height, overflow: 'hidden' }} />;
}

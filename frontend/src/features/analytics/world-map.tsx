import { geoNaturalEarth1 } from 'd3-geo';
import { MapChart } from 'echarts/charts';
import { VisualMapContinuousComponent } from 'echarts/components';
import { registerMap, use as register } from 'echarts/core';
import { iso31661NumericToAlpha2 } from 'iso-3166/1-n-to-1-a2.js';
import { feature } from 'topojson-client';
import world from 'world-atlas/countries-110m.json';
import type { CountryShare } from '@domain/traffic/dimensions';
import { UNKNOWN_COUNTRY } from '@domain/traffic/filters';
import { COLORS } from '@frontend/lib/colors';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chart } from './chart';
import { rowText } from './row-names';

register([MapChart, VisualMapContinuousComponent]);

type Topology = Parameters<typeof feature>[0];
type Countries = Extract<Topology['objects'][string], { type: 'GeometryCollection' }>;

const topology = world as unknown as Topology;
/** The atlas's places that have no ISO number. IP databases give Kosovo a code all the same. */
const CODES: Record<string, string> = { Kosovo: 'XK' };
const NAMES: Record<string, string> = { 'N. Cyprus': t('N. Cyprus'), Somaliland: t('Somaliland') };
const features = feature(topology, topology.objects.countries as Countries).features.flatMap((country) => {
  const { name } = country.properties as { name: string };
  const code = CODES[name] ?? iso31661NumericToAlpha2[String(country.id)];
  return code === 'AQ'
    ? []
    : [{ ...country, properties: { name: code ? rowText('country', code) : (NAMES[name] ?? name) } }];
});
registerMap('world', { type: 'FeatureCollection', features } as Parameters<typeof registerMap>[1]);

const naturalEarth = geoNaturalEarth1();
const projection = {
  project: (point: [number, number]) => naturalEarth(point),
  unproject: (point: [number, number]) => naturalEarth.invert?.(point),
  // Cuts the countries that cross the date line.
  stream: naturalEarth.stream.bind(naturalEarth),
};

export default function WorldMap({ countries }: { countries: CountryShare[] }) {
  const data = countries
    .filter(({ code }) => code !== UNKNOWN_COUNTRY && code.length === 2)
    .map(({ code, count }) => ({ name: rowText('country', code), value: count }));
  const option = {
    tooltip: { valueFormatter: (value: number) => formatNumber(value || 0) },
    visualMap: {
      show: false,
      min: 0,
      max: Math.max(1, ...data.map(({ value }) => value)),
      inRange: { color: ['#b5dcd4', COLORS['brand-deep']] },
    },
    series: [
      {
        id: 'world',
        name: t('Visitors'),
        type: 'map',
        map: 'world',
        projection,
        top: 0,
        bottom: 0,
        left: 0,
        right: 0,
        preserveAspect: 'contain',
        selectedMode: false,
        itemStyle: { areaColor: COLORS.sunken, borderColor: '#fff' },
        emphasis: { label: { show: false }, itemStyle: { areaColor: COLORS.accent } },
        data,
      },
    ],
  };
  return <Chart label={t('Map of visitors by country')} option={option} height="min(46vw, 440px)" />;
}

export const DEVICES = ['mobile', 'tablet', 'desktop'] as const;
export type Device = (typeof DEVICES)[number];

export const SOURCE_CLASSES = ['direct', 'search', 'social', 'referral'] as const;
export type SourceClass = (typeof SOURCE_CLASSES)[number];

export const VISITOR_TYPES = ['new', 'returning'] as const;
export type VisitorType = (typeof VISITOR_TYPES)[number];

/** Each filter but `linkId` keeps the visits that began with its value. */
export interface Filters {
  /** ISO 3166-1 alpha-2, or XX. */
  country?: string;
  source?: SourceClass;
  referrer?: string;
  campaign?: string;
  /** `utm_medium`. */
  medium?: string;
  /** `utm_content`. */
  content?: string;
  device?: Device;
  browser?: string;
  system?: string;
  /** A visit is returning if its visitor had an earlier one, in any period. */
  visitor?: VisitorType;
  /** Narrows only clicks, click rate and top links. A block's id stands for all of its parts, or a group's links. */
  linkId?: string;
}

export interface Share {
  name: string;
  /** Visitors. */
  count: number;
  percentage: number;
}

export interface CountryShare extends Share {
  /** ISO 3166-1 alpha-2, or XX. */
  code: string;
}

export interface SourceShare extends Share {
  visits: number;
  clicks: number;
}

export interface Breakdowns {
  devices: Share[];
  browsers: Share[];
  operatingSystems: Share[];
  countries: CountryShare[];
  /** By class: direct, search, social, referral. */
  sources: SourceShare[];
  /** By name. */
  referrers: SourceShare[];
  campaigns: SourceShare[];
  mediums: SourceShare[];
  contents: SourceShare[];
  /** New and returning. */
  visitorTypes: SourceShare[];
}

export type FilterName = keyof Filters;
export type DimensionName = Exclude<FilterName, 'linkId'>;
export type BreakdownName = keyof Breakdowns;

interface Dimension {
  /** The column of a hit that stores it. A visitor's type is worked out from their visits. */
  storedIn?: 'who' | 'arrival';
  breakdown: BreakdownName;
  /** Completes "only visits …" in the help of `linkfold stats`. */
  help: string;
  /** Its values are what someone wrote in an address, so letter case tells them apart. */
  isTag?: true;
  /** Without these, it takes any text. */
  choices?: readonly string[];
}

/**
 * What visits are filtered and broken down by. Each is also a table, an option of `linkfold stats` and a Parquet column.
 * Its words are in the messages `report.dimension…` and `report.filterLabel`.
 */
export const DIMENSIONS: Record<DimensionName, Dimension> = {
  source: { storedIn: 'arrival', breakdown: 'sources', help: 'from this type of source', choices: SOURCE_CLASSES },
  referrer: { storedIn: 'arrival', breakdown: 'referrers', help: 'from this source, like Instagram' },
  campaign: { storedIn: 'arrival', breakdown: 'campaigns', help: 'with this utm_campaign', isTag: true },
  medium: { storedIn: 'arrival', breakdown: 'mediums', help: 'with this utm_medium', isTag: true },
  content: { storedIn: 'arrival', breakdown: 'contents', help: 'with this utm_content', isTag: true },
  device: { storedIn: 'who', breakdown: 'devices', help: 'on this kind of device', choices: DEVICES },
  browser: { storedIn: 'who', breakdown: 'browsers', help: 'in this browser, like Safari' },
  system: { storedIn: 'who', breakdown: 'operatingSystems', help: 'on this system, like iOS' },
  visitor: {
    breakdown: 'visitorTypes',
    help: "that were their visitor's first, or a later one",
    choices: VISITOR_TYPES,
  },
  country: { storedIn: 'who', breakdown: 'countries', help: 'from this country, like DE' },
};

/** Raise it for a new dimension, which goes after the others of its column. The next start rebuilds the statistics. */
export const DIMENSIONS_REVISION = 1;

export const DIMENSION_NAMES = Object.keys(DIMENSIONS) as DimensionName[];

export const dimensionsIn = (column: Dimension['storedIn']) =>
  DIMENSION_NAMES.filter((name) => DIMENSIONS[name].storedIn === column);

/** An object with an entry for each breakdown. */
export const byBreakdown = <Value>(valueOf: (name: DimensionName, dimension: Dimension) => Value) =>
  Object.fromEntries(
    DIMENSION_NAMES.map((name) => [DIMENSIONS[name].breakdown, valueOf(name, DIMENSIONS[name])]),
  ) as Record<BreakdownName, Value>;

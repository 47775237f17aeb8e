export const CATEGORIES = ['page', 'traffic'] as const;
export type Category = (typeof CATEGORIES)[number];

export const pageStream = (pageId: string) => `page-${pageId}`;
export const trafficStream = (pageId: string) => `traffic-${pageId}`;

export const categoryOf = (stream: string) => stream.slice(0, stream.indexOf('-'));
export const pageIdOf = (stream: string) => stream.slice(stream.indexOf('-') + 1);

/** `category-id`. EventStoreDB reserves names that start with `$`. */
export const isStreamName = (stream: string) => /^[a-z]+-[\w-]+$/.test(stream);

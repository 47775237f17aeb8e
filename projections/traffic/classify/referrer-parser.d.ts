// The package's own declarations do not resolve under Node's module rules.
declare module '@tryghost/referrer-parser' {
  export function parse(referrerUrl: string): { referrerSource: string | null; referrerMedium: string | null };
}

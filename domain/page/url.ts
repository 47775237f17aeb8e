// Apart from address.ts, so that showing a page does not load the phone numbering plans.

export function tryUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

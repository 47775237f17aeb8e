import { UAParser } from 'ua-parser-js';

export function deviceName(userAgent = ''): string | undefined {
  const parser = new UAParser(userAgent);
  const names = [parser.getBrowser().name?.replace(/^Mobile /, ''), parser.getOS().name];
  return names.filter(Boolean).join(' on ') || undefined;
}

import { UAParser } from 'ua-parser-js';
import { msg } from '@domain/messages/account.generated';
import type { Message } from '@domain/messages/message';

export function deviceName(userAgent = ''): Message | string | undefined {
  const parser = new UAParser(userAgent);
  const [browser, system] = [parser.getBrowser().name?.replace(/^Mobile /, ''), parser.getOS().name];
  return browser && system ? msg.browserOnSystem({ browser, system }) : (browser ?? system);
}

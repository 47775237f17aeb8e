import { msg } from '../messages/explain.generated';
import { intl } from '../messages/formats';
import type { Message } from '../messages/message';
import { clockTime } from '../page/schedule';
import type { Page } from '../page/state';
import { rowName } from '../traffic/row-names';
import type { Alert } from './rules';

export function alertWords(alert: Alert, { username, timeZone }: Page): { subject: Message; text: Message } {
  switch (alert.kind) {
    case 'surge': {
      const { visits, minutes, usual, referrer = 'Unknown' } = alert;
      const text = msg.surge({ visits, minutes, usual, source: rowName('referrer', referrer) });
      return { subject: msg.surgeSubject({ username }), text };
    }
    case 'silence': {
      const since = intl.date(clockTime(Date.parse(alert.lastVisitAt), timeZone));
      return { subject: msg.silenceSubject({ username }), text: msg.silence({ since, usual: alert.usualADay }) };
    }
    case 'threshold': {
      const reached = msg.threshold({ username, measure: alert.measure, count: alert.count });
      return { subject: reached, text: msg.thresholdNote() };
    }
  }
}

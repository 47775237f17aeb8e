import type { BanResult } from '../api/admin';
import type { Message } from '../messages/message';
import { msg as ruleMsg } from '../messages/rule.generated';
import { msg } from '../messages/site.generated';
import { sentences } from '../text';

export function banSummary({ added, known, skipped, examples }: BanResult): Message {
  const first = msg.bansAdded({ count: added });
  const second = sentences(
    known > 0 && msg.bansKnown({ count: known }),
    skipped > 0 && msg.bansSkipped({ count: skipped, examples: examples.map((text) => ruleMsg.quoted({ text })) }),
  );
  return second ? ruleMsg.sentences({ first, second }) : first;
}

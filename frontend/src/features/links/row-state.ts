import { type Schedule, stateAt } from '@domain/page/schedule';

export interface Switchable {
  isActive: boolean;
  scheduling?: Schedule | null;
}

/** From the least visible to the most. */
const STATES = ['hidden', 'expired', 'scheduled', 'showing'] as const;

type State = (typeof STATES)[number];

const ownState = ({ isActive, scheduling = null }: Switchable, now: number): State =>
  isActive ? stateAt(scheduling, now) : 'hidden';

/** A link shows only while its group does too. */
export function rowState(item: Switchable, group: Switchable | undefined, now: number) {
  const own = ownState(item, now);
  const ofGroup = group ? ownState(group, now) : 'showing';
  const isByGroup = STATES.indexOf(ofGroup) < STATES.indexOf(own);
  return { state: isByGroup ? ofGroup : own, isByGroup };
}

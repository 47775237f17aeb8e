import { Radio } from 'antd';
import { useState } from 'react';
import type { DraftConflict } from '@domain/api/page';
import type { Choices } from '@domain/page/commands';
import { t } from '@frontend/lib/language';
import { Thumbnail } from '../blocks/thumbnail';
import styles from './drafts.module.css';

type Side = Choices[string];

const SIDES: [Side, string][] = [
  ['draft', t('In the draft')],
  ['live', t('On the live page')],
];

/** A choice holds only for the two versions that were on screen when it was made. */
export function useChoices(conflicts: DraftConflict[]) {
  const [made, setMade] = useState<Choices>({});
  const keyOf = ({ id, draft, live }: DraftConflict) => JSON.stringify([id, draft, live]);
  const entries = conflicts.map((conflict) => [conflict.id, made[keyOf(conflict)]]);
  return {
    choices: Object.fromEntries(entries.filter(([, side]) => side)) as Choices,
    choose: (conflict: DraftConflict, side: Side) => setMade((earlier) => ({ ...earlier, [keyOf(conflict)]: side })),
  };
}

interface Props {
  conflicts: DraftConflict[];
  choices: Choices;
  onChoose: (conflict: DraftConflict, side: Side) => void;
}

export function DraftConflicts({ conflicts, choices, onChoose }: Props) {
  if (conflicts.length === 0) return null;
  return (
    <div className={styles.conflicts}>
      <p>{t('The draft and the live page have changed the same things. Which do you want to keep?')}</p>
      {conflicts.map((conflict) => (
        <fieldset key={conflict.id}>
          <legend dir="auto">{conflict.name}</legend>
          {SIDES.map(([side, label]) => (
            <Radio
              key={side}
              name={conflict.id}
              checked={choices[conflict.id] === side}
              onChange={() => onChoose(conflict, side)}
            >
              <small className="muted">{label}</small>
              <Version text={conflict[side]} isPicture={conflict.isPicture} />
            </Radio>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function Version({ text, isPicture }: { text: string; isPicture?: boolean }) {
  if (text && isPicture) return <Thumbnail id={text} />;
  return <span dir="auto">{text || <em>{t('None')}</em>}</span>;
}

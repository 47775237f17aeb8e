import { Select } from 'antd';
import { useId } from 'react';
import type { ImportAnswers, ImportQuestion } from '@domain/api/import';
import { rich, t } from '@frontend/lib/language';
import styles from './import.module.css';

interface Props {
  questions: ImportQuestion[];
  isBusy: boolean;
  onAnswer: (answer: ImportAnswers) => void;
}

/** Choices for an ambiguous file. Each defaults to what the preview assumed. */
export function Questions({ questions, isBusy, onAnswer }: Props) {
  const prefix = useId();
  if (questions.length === 0) return null;
  return (
    <section className={styles.questions} aria-label={t('Questions about the file')}>
      {questions.map(({ id, text, examples, choices, answer }, index) => (
        <div key={id}>
          <label htmlFor={prefix + index}>{text}</label>
          {examples.length > 0 && (
            <small className="muted">
              {rich('For example: {examples}', { examples: <bdi>{examples.join(' · ')}</bdi> })}
            </small>
          )}
          <Select
            id={prefix + index}
            value={answer}
            options={choices}
            loading={isBusy}
            onChange={(value) => onAnswer({ [id]: value })}
          />
        </div>
      ))}
    </section>
  );
}

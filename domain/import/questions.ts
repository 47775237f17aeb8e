import type { ImportAnswers, ImportQuestion } from '../api/import';
import { isRecord } from '../fields';
import { invalid } from '../refusal';

export function parseAnswers(json = '{}'): ImportAnswers {
  try {
    const answers: unknown = JSON.parse(json);
    if (isRecord(answers) && Object.values(answers).every((value) => typeof value === 'string' && value !== ''))
      return answers as ImportAnswers;
  } catch {
    // The same message serves.
  }
  throw invalid('answer_invalid', 'answers must be a JSON object of texts, like {"column:3":"visible"}');
}

/** Collects what a file leaves open, while it is read with the answers that the creator has given so far. */
export class Questions {
  readonly asked: ImportQuestion[] = [];

  constructor(private readonly answers: ImportAnswers = {}) {}

  /** `labels` names each choice. `assumed` must publish nothing that the file may have meant to hide. */
  ask<Value extends string>(
    question: Pick<ImportQuestion, 'id' | 'text' | 'examples'>,
    labels: Record<Value, string>,
    assumed: NoInfer<Value>,
  ): Value {
    const answer = this.answers[question.id] ?? assumed;
    if (!Object.hasOwn(labels, answer))
      throw invalid(
        'answer_invalid',
        `The answer to "${question.id}" must be one of: ${Object.keys(labels).join(', ')}`,
      );
    const choices = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
    this.asked.push({ ...question, choices, answer });
    return answer as Value;
  }
}

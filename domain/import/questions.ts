import type { ImportAnswers, ImportQuestion } from '../api/import';
import { isRecord, tryJson } from '../fields';
import { msg } from '../messages/import.generated';
import { type Message, word } from '../messages/message';
import { invalid } from '../refusal';
import type { Phrase } from './notes';

export function parseAnswers(json = '{}'): ImportAnswers {
  const answers = tryJson(json);
  if (isRecord(answers) && Object.values(answers).every((value) => typeof value === 'string' && value !== ''))
    return answers as ImportAnswers;
  throw invalid('answer_invalid', msg.answersInvalid({ example: '{"column:3":"visible"}' }));
}

/** An `ImportQuestion` before it is worded. */
export interface Question extends Pick<ImportQuestion, 'id' | 'answer'> {
  text: Message;
  examples: Phrase[];
  choices: { value: string; label: Phrase }[];
}

export const wordQuestion = ({ id, text, examples, choices, answer }: Question, language: string): ImportQuestion => ({
  id,
  text: word(text, language),
  examples: examples.map((example) => word(example, language)),
  choices: choices.map(({ value, label }) => ({ value, label: word(label, language) })),
  answer,
});

/** Collects what a file leaves open, while it is read with the answers that the creator has given so far. */
export class Questions {
  readonly asked: Question[] = [];

  constructor(private readonly answers: ImportAnswers = {}) {}

  /** `labels` names each choice. `assumed` must publish nothing that the file may have meant to hide. */
  ask<Value extends string>(
    question: Pick<Question, 'id' | 'text' | 'examples'>,
    labels: Record<Value, Phrase>,
    assumed: NoInfer<Value>,
  ): Value {
    const answer = this.answers[question.id] ?? assumed;
    if (!Object.hasOwn(labels, answer))
      throw invalid('answer_invalid', msg.answerInvalid({ id: question.id, choices: Object.keys(labels).join(', ') }));
    const choices = Object.entries<Phrase>(labels).map(([value, label]) => ({ value, label }));
    this.asked.push({ ...question, choices, answer });
    return answer as Value;
  }
}

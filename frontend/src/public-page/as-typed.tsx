import { Fragment, type ReactNode } from 'react';
import { directionOf, hasRightToLeft, splitAtLeftToRightRuns, splitByDirection } from '@domain/language/direction';

/** The props of an element that shows a person's own words, in the order in which they were typed. */
export function asTyped(text: string): { dir: string; children: ReactNode } {
  const paragraphs = splitByDirection(text);
  if (paragraphs.length === 1) return { dir: directionOf(text), children: withRunsInOrder(text) };
  return {
    dir: directionOf(text),
    children: paragraphs.map((paragraph, index) => (
      <span key={index} style={{ display: 'block' }} {...asTyped(paragraph)} />
    )),
  };
}

function withRunsInOrder(text: string): ReactNode {
  if (!hasRightToLeft(text)) return text;
  return splitAtLeftToRightRuns(text).map((part, index) => (
    <Fragment key={index}>{index % 2 ? <bdo dir="ltr">{part}</bdo> : part}</Fragment>
  ));
}

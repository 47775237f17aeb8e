import { Parser, type ParserOptions } from 'htmlparser2';

/** Browsers stop nesting here too. The parser's cost for each tag grows with the depth. */
const MAX_DEPTH = 512;

export type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?: (name: string, attributes: Attributes, depth: number) => void;
  text?: (text: string) => void;
  close?: (name: string, depth: number) => void;
}

/** Walks through HTML or XML without building a tree. Gives false if it stopped early, at nesting that is too deep. */
export function walkMarkup(markup: string, { open, text, close }: Visitor, options?: ParserOptions): boolean {
  let depth = 0;
  let isWhole = true;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        depth++;
        open?.(name, attributes, depth);
        if (depth <= MAX_DEPTH) return;
        isWhole = false;
        parser.pause();
      },
      ontext: text,
      onclosetag(name) {
        close?.(name, depth);
        depth--;
      },
    },
    options,
  );
  parser.end(markup);
  return isWhole;
}

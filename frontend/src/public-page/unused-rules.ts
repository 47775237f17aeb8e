const RULE = /(?<=^|[{}])([^{}@]+)\{[^{}]*\}/g;
const CLASS = /(?<=\.)lf-[\w-]+/g;
const ROOT_ATTRIBUTE = /(?<=^\.lf(?:\[[^\]]*\])*\[)[^\]]+/g;

/**
 * Drops each rule of compacted `css` that needs a class, or an attribute of the page's root, which `body` lacks.
 * No script adds either. What a selector has in brackets, as in `:not()`, is not needed.
 */
export function withoutUnusedRules(css: string, body: string): string {
  function canMatch(selector: string): boolean {
    const attributes = selector.match(ROOT_ATTRIBUTE)?.map((attribute) => attribute.replace(/=(.*)/, '="$1"'));
    return [...(selector.match(CLASS) ?? []), ...(attributes ?? [])].every((name) => body.includes(name));
  }
  return css.replace(RULE, (rule, selectors: string) =>
    selectors
      .replace(/:[\w-]+\((?:[^()]|\([^)]*\))*\)/g, '')
      .split(',')
      .some(canMatch)
      ? rule
      : '',
  );
}

// The stylesheet is written for any page. A served page gets it with everything that is already known worked in.

const RULE = /(?<=^|[{}])([^{}@]+)(\{[^{}]*\})/g;
const CLASS = /(?<=\.)lf-[\w-]+/g;
const TOP_LEVEL_COMMA = /,(?![^(]*\))/;
const IN_BRACKETS = /:[\w-]+\((?:[^()]|\([^)]*\))*\)/g;
const ROOT = /^\.lf(?:\[[^\]]*\]|:not\(\[[^\]]*\]\))+/;
const CONDITION = /(:not\()?\[([\w-]+)(?:=([^\]]*))?\]/g;

const ROOT_RULE = /(?<=^|\})(?:\.lf)+\{[^}]*\}/g;
const DECLARATION = /(--[\w-]+):([^;}]*);?/g;
/** One with a deeply nested fallback does not match, and stays as it is. */
const REFERENCE = /var\((--[\w-]+)(?:,((?:[^()]|\([^()]*\))*))?\)/g;
/** The live script sets this one. */
const SET_BY_SCRIPT = '--entrance';

/**
 * Drops each selector of compacted `css` that needs a class which `body` lacks, or other attributes on its root.
 * No script changes either.
 */
export function withoutUnusedRules(css: string, body: string): string {
  const rootTag = body.slice(0, body.indexOf('>'));
  function settled(selector: string): string[] {
    const conditions = [...(ROOT.exec(selector)?.[0] ?? '').matchAll(CONDITION)];
    const holds = conditions.every(
      ([, not, name, value]) => !not === rootTag.includes(` ${name}="${value ? `${value}"` : ''}`),
    );
    const classes = selector.replace(IN_BRACKETS, '').match(CLASS) ?? [];
    // A class weighs as much as an attribute, so rules keep their precedence.
    return holds && classes.every((name) => body.includes(name))
      ? [selector.replace(ROOT, '.lf'.repeat(conditions.length + 1))]
      : [];
  }
  return css.replace(RULE, (_rule, selectors: string, declarations: string) => {
    const used = selectors.split(TOP_LEVEL_COMMA).flatMap(settled).join();
    return used && used + declarations;
  });
}

/** Writes out each custom property that has one value on the whole page. `variables` are the root's own. */
export function withFixedVariables(css: string, variables: Record<string, unknown>, body: string): string {
  // Only attributes, as a creator's text may look like a declaration. That text cannot hold a bare quote.
  const inline = body.match(/ style="[^"]*"/g)?.join('') ?? '';
  const timesSet = (name: string) => (css + inline).split(`${name}:`).length - 1;
  const fixed = new Map<string, string>();
  let varying = '';
  for (const [name, value] of Object.entries(variables) as [string, string | number | undefined][]) {
    if (value === undefined || inline.includes(`${name}:`)) continue;
    if (timesSet(name) === 0) fixed.set(name, String(value));
    else varying += `${name}:${value};`;
  }
  const rest = css.replace(ROOT_RULE, (rule) =>
    rule
      .replace(DECLARATION, (declaration, name: string, value: string) => {
        if (timesSet(name) > 1 || name in variables) return declaration;
        fixed.set(name, value);
        return '';
      })
      .replace(/.*\{\}/, ''),
  );
  const resolved = (text: string): string =>
    text.replace(REFERENCE, (reference, name: string, fallback?: string) => {
      const isUnset = timesSet(name) === 0 && name !== SET_BY_SCRIPT;
      const value = fixed.get(name) ?? (isUnset ? fallback : undefined);
      return value === undefined ? reference.replace(/,.*/, resolved) : resolved(value);
    });
  const rules = resolved(rest);
  const kept = [...fixed].filter(([name]) => rules.includes(`var(${name},`));
  const root = varying + kept.map(([name, value]) => `${name}:${resolved(value)};`).join('');
  return (root && `.lf{${root}}`) + rules;
}

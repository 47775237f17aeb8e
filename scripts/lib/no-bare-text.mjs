// An ESLint rule: what a screen shows has to go through t() or rich(), or it cannot be translated.

/** A capitalised word, or two words. Keys, ids and class names have neither. */
const PROSE = /(^|[\s(])\p{Lu}\p{Ll}+(?![\p{L}\d_/-])|\p{L}{2}[,.:]? \p{L}{2}/u;
/** Any word, but not an example of an address. */
const WORD = /^(?!\S+\.\p{Ll}{2}).*\p{L}{2}/su;

// Names of attributes, properties and functions, by what becomes of a string that they are given.
const SHOWN = /^(aria-(label|description|valuetext)|alt|title|label|placeholder|description|caption|hint)$/;
const NOT_SHOWN =
  /^(className|style|rel|accept|autoComplete|sandbox|fontFamily|authorization|Error|querySelector(All)?|closest|matches|matchMedia|useMediaQuery)$/;
/** Nodes that hand a string on as it is, or as a part of theirs. */
const PASSES_ON = /^((Conditional|Logical|Array|TSAs|Object)Expression|TemplateLiteral|JSXExpressionContainer)$/;
const NEVER_TEXT = /^(Import|Export(All|Named)|TSLiteralType|SwitchCase|TaggedTemplate)/;

/** @typedef {any} Node ESLint's types know neither JSX nor TypeScript. */

/** @param {Node} node */
function nameOf(node) {
  const name = node.callee?.property ?? node.callee ?? node.key ?? node.name;
  return String(name?.name ?? name?.value ?? '');
}

/**
 * @param {Node} node
 * @returns {RegExp | undefined} What marks a string in this place as text for people.
 */
function markOfText(node) {
  const { parent } = node;
  if (NEVER_TEXT.test(parent.type) || parent.key === node || /^[!=]==$/.test(parent.operator)) return undefined;
  if (parent.arguments?.[0] === node && /^(t|rich)$/.test(nameOf(parent))) return undefined;
  if (NOT_SHOWN.test(nameOf(parent))) return undefined;
  if (parent.type === 'Property' && nameOf(parent) === node.value) return undefined;
  if (parent.type === 'CallExpression') return PROSE;
  if (SHOWN.test(nameOf(parent)) || /^JSX(Element|Fragment)$/.test(parent.type)) return WORD;
  if (parent.type === 'Property') return markOfText(parent) && PROSE;
  return PASSES_ON.test(parent.type) ? markOfText(parent) : PROSE;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noBareText = {
  meta: {
    messages: {
      bare: 'Put this text in t(), as a whole sentence.',
      computed: 'Give t() a plain string, so that it reaches the catalogues.',
    },
  },
  create(context) {
    /**
     * @param {Node} node
     * @param {unknown} text
     */
    function check(node, text) {
      if (typeof text === 'string' && markOfText(node)?.test(text)) context.report({ node, messageId: 'bare' });
    }
    return {
      'JSXText, Literal': (/** @type {Node} */ node) => check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('\0')),
      'CallExpression[callee.name=/^(t|rich)$/]:not([arguments.0.type=Literal])': (/** @type {Node} */ node) =>
        context.report({ node, messageId: 'computed' }),
    };
  },
};

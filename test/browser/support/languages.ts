import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module';
import PO from 'pofile';

const entriesOf = (language) =>
  PO.parse(readFileSync(join(__dirname, `../../../locales/${language}.po`), 'utf8')).items;

/** Gives what a screen's English text reads as in a language. */
export function translatorInto(language) {
  const texts = new Map(
    entriesOf(language).flatMap(({ msgctxt, msgid, msgstr }) => (msgctxt ? [] : [[msgid, msgstr[0]]])),
  );
  return (text, values = {}) => new MessageFormat(language).compile(texts.get(text))(values);
}

/** Pads the words of the pseudo-language. */
const PADDING = 'ë';

/** Serves English with every word 40% longer in place of the German catalogues. */
export async function usePseudoLanguage(page) {
  const keyOf = ({ msgctxt, msgid }) => (!msgctxt ? msgid : msgctxt.includes('.') ? msgctxt : `${msgctxt}|${msgid}`);
  const texts = Object.fromEntries(entriesOf('de').map((entry) => [keyOf(entry), entry.msgid]));
  const runtime = readFileSync(require.resolve('@messageformat/runtime').replace(/lib(?=.runtime\.js)/, 'esm'), 'utf8');
  const body = `${runtime}
    const en = (count) => (count === 1 ? 'one' : 'other');
    ${compileModule(new MessageFormat('en'), texts)
      .replace(/^import .*/gm, '')
      .replace('export default', 'const texts =')};
    const pad = (word) => (/[\\0${PADDING}]/.test(word) ? word : word + '${PADDING}'.repeat(Math.ceil(word.length * 0.4)));
    const padded = (text) => (values) => String(text(values)).replace(/\\0\\w+\\0|[a-z${PADDING}]+/gi, pad);
    export default Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, padded(text)]));`;
  await page.route('**/de.generated-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
}

/** The pseudo-language's texts that reach past the screen, their button, or a box that cuts them off. */
export const clippedTexts = (page) =>
  page.evaluate((padding) => {
    const clipped = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      if (!text.data.includes(padding) || text.parentElement.closest('[inert], svg, textarea, option')) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      for (let box = text.parentElement; box && width > 0; box = box.parentElement) {
        const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        const isForScreenReaders = style.clipPath === 'inset(50%)' || edges.width <= 1;
        if (isForScreenReaders || (style.overflowX === 'auto' && box.matches('pre, [tabindex]:not(main)'))) break;
        const isButton = box.matches('button, .ant-btn');
        const isPastSide = left < edges.left - 1 || right > edges.right + 1;
        const isPastFoot = isButton && (top < edges.top - 3 || bottom > edges.bottom + 3);
        if ((isButton || box === document.body || style.overflowX !== 'visible') && (isPastSide || isPastFoot)) {
          clipped.push(`${text.data} in ${box.className}`);
          break;
        }
      }
    }
    return clipped;
  }, PADDING);

/** The words in Latin letters that are shown or read out, apart from addresses. */
export const latinWords = (page) =>
  page.evaluate(() => {
    const hints = [
      ...document.querySelectorAll('[aria-label]:not([aria-hidden], .anticon), [placeholder], [title], [alt]'),
    ].flatMap((element) =>
      ['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
    const text = [document.title, document.body.innerText, ...hints]
      .join(' ')
      .replace(/[!-~]*([a-z\d]\.[a-z\d]|[/@_])[!-~]*/gi, '');
    return [...new Set(text.match(/[a-z]{2,}/gi))];
  });

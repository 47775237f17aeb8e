import { withFixedVariables, withoutUnusedRules } from './tailor-css';

const BODY =
  '<div class="lf" data-align="left" data-card=""><a class="lf-link" dir="rtl" style="--letters:4">--text: hi</a></div>';

test.each([
  ['.lf .lf-link', '.lf .lf-link'],
  ['.lf .lf-price', ''],
  ['.lf-price,.lf-link', '.lf-link'],
  ['.lf :is(.lf-price,.lf-link)', '.lf :is(.lf-price,.lf-link)'],
  ['.lf[data-card][data-align=left] a', '.lf.lf.lf a'],
  ['.lf[data-card][data-align=right] a', ''],
  ['.lf:not([data-card]) a', ''],
  ['.lf[dir=rtl] a', ''],
  ['.lf:not([data-header]) a:not(:has(.lf-price))', '.lf.lf a:not(:has(.lf-price))'],
  ['.lf [aria-expanded=true]', '.lf [aria-expanded=true]'],
])('the selector %s becomes %j', (selector, left) => {
  expect(withoutUnusedRules(`@media print{${selector}{top:0}}`, BODY)).toBe(
    `@media print{${left && `${left}{top:0}`}}`,
  );
});

test.each([
  ['a{color:var(--text)}', 'a{color:red}'],
  ['a{top:var(--unset,calc(1px*2));color:var(--unset,var(--text))}', 'a{top:calc(1px*2);color:red}'],
  ['.lf.lf{--line:1px var(--text)}a{border:var(--line)}', 'a{border:1px red}'],
  ['a{color:var(--text)}b{--text:blue}', '.lf{--text:red;}a{color:var(--text)}b{--text:blue}'],
  ['.lf{--pad:1px}a{--pad:2px;top:var(--pad)}', '.lf{--pad:1px}a{--pad:2px;top:var(--pad)}'],
  [
    'a{order:var(--letters,1);animation:var(--entrance,rise)}',
    'a{order:var(--letters,1);animation:var(--entrance,rise)}',
  ],
  ['a{color:var(--text,a(b(c())))}', '.lf{--text:red;}a{color:var(--text,a(b(c())))}'],
])('%s is served as %s', (css, served) => {
  expect(withFixedVariables(css, { '--text': 'red' }, BODY)).toBe(served);
});

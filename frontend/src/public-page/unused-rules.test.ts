import { withoutUnusedRules } from './unused-rules';

const BODY = '<div class="lf" data-align="left" data-card=""><a class="lf-link"></a></div>';

test.each([
  ['.lf .lf-link', true],
  ['.lf .lf-price', false],
  ['.lf-price,.lf-link', true],
  ['.lf[data-card][data-align=left] a', true],
  ['.lf[data-card][data-align=right] a', false],
  ['.lf[dir=rtl] a', false],
  ['.lf:not([data-header]) .lf-link:not(:has(.lf-price),.lf-icon)', true],
  ['.lf:not([data-header]) .lf-price', false],
  ['.lf [aria-expanded=true]', true],
])('the rule for %s is kept: %s', (selector, isKept) => {
  const rule = `${selector}{top:0}`;
  expect(withoutUnusedRules(`@media print{${rule}}`, BODY)).toBe(`@media print{${isKept ? rule : ''}}`);
});

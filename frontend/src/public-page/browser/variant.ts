// Runs in the head of a page with an A/B test, so that the variant is chosen before anything is painted.
import { storedId } from './stored-id';

const { dataset } = document.documentElement;
const id = dataset.test && storedId();

// Without a stored id there is no way to show the same one next time, so those visitors see A and are left out.
if (id) {
  let hash = 0;
  for (const character of `${dataset.test} ${id}`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  dataset.variant = hash < 0 ? 'b' : 'a';
}

// A mailing links to a form by its anchor, which only variant A's copy has.
addEventListener('load', () => {
  if (dataset.variant === 'b' && document.querySelector('[data-only=a] + li :target'))
    document.querySelector('[data-only=b] + li')?.scrollIntoView();
});

import { share } from '../share';

addEventListener(
  'click',
  (event) => void share(event, document.querySelector<HTMLLinkElement>('[rel=canonical]')?.href ?? ''),
);

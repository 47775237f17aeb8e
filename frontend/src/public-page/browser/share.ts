import { share } from '../share';

addEventListener(
  'click',
  (event) => void share(event, (document.querySelector('[rel=canonical]') as HTMLLinkElement).href),
);

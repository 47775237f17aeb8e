import type { HeadingBlock } from '@domain/blocks/kinds/heading';
import type { Look } from '../context';
import { HEADING_CSS, Intro } from './shared';

export const headingLook: Look<HeadingBlock> = {
  View: ({ block }) => (
    <li className="lf-heading lf-section">
      <Intro {...block} />
    </li>
  ),
  styles: [[HEADING_CSS], ['.lf .lf-heading { margin-top: .7em; }']],
};

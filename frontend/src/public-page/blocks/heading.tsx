import type { HeadingBlock } from '@domain/blocks/kinds/heading';
import type { Look } from '../context';
import { HEADING_CSS, Line, Title } from './shared';

export const headingLook: Look<HeadingBlock> = {
  View: ({ block: { title, description } }) => (
    <li className="lf-heading lf-section">
      <Title text={title} />
      <Line className="lf-description" text={description} />
    </li>
  ),
  styles: [[HEADING_CSS], ['.lf .lf-heading { margin-top: .7em; }']],
};

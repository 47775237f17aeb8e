import type { FileBlock } from '../../../../domain/blocks/file';
import type { Look } from '../context';
import { Download, ICON_CSS } from './shared';

export const fileLook: Look<FileBlock> = {
  View: ({ block: { id, title, description }, page }) => (
    <Download
      id={id}
      href={`${page.root}/files/${id}.pdf`}
      icon="download"
      title={title}
      description={description ? `PDF · ${description}` : 'PDF'}
    />
  ),
  styles: [[ICON_CSS]],
};

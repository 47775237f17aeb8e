import type { FileBlock } from '@domain/blocks/kinds/file';
import type { Look } from '../context';
import { Details, Download, ICON_CSS } from './shared';

export const fileLook: Look<FileBlock> = {
  View: ({ block: { id, title, description }, page }) => (
    <Download id={id} href={`${page.root}/files/${id}.pdf`} icon="download" title={title}>
      <Details ours={['PDF']} theirs={description} />
    </Download>
  ),
  styles: [[ICON_CSS]],
};

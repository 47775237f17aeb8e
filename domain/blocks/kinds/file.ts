import type { BlockBase, Kind } from '../kind';
import { parseDescription, parseTitle, requiredUpload } from '../rules';

export interface FileBlock extends BlockBase<'file'> {
  /** Also names the download. */
  title: string;
  description: string;
  fileId: string | null;
}

export const FILE: Kind<FileBlock> = {
  noun: 'file',
  rank: 100,
  help: 'A PDF to download. title and fileId, from POST /api/files, are required.',
  defaults: { title: '', description: '', fileId: null },
  rules: { title: parseTitle, description: parseDescription, fileId: requiredUpload('Upload a PDF') },
  uploads: { fileId: 'file' },
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title }) => [{ id, title, url: '' }],
  shownOn: (block) => (block.fileId ? block : undefined),
};

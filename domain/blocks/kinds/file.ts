import { msg } from '@domain/messages/rule.generated';
import type { BlockBase, Kind } from '../kind';
import { parseDescription, parseTitle, requiredUpload } from '../rules';

export interface FileBlock extends BlockBase<'file'> {
  /** Also names the download. */
  title: string;
  description: string;
  fileId: string | null;
}

export const FILE: Kind<FileBlock> = {
  noun: msg.nounFile,
  rank: 100,
  help: 'A PDF to download. title and fileId, from POST /api/files, are required.',
  defaults: { title: '', description: '', fileId: null },
  rules: { title: parseTitle, description: parseDescription, fileId: requiredUpload(msg.pdfRequired()) },
  uploads: { fileId: 'file' },
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title }) => [{ id, title, url: '' }],
  shownAt: (block) => (block.fileId ? block : undefined),
};

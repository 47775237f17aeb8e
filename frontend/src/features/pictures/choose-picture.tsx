import { ChooseFile, type ChooseFileProps } from '../../lib/ui/choose-file';

/** With HEIC left out of the list, an iPhone converts its photos to JPEG. */
const TYPES = 'image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff';

export function ChoosePicture(props: ChooseFileProps) {
  return <ChooseFile {...props} accept={TYPES} />;
}

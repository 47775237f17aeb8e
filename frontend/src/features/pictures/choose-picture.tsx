import { ChooseFile, type ChooseFileProps } from '@frontend/lib/ui/choose-file';

/** HEIC goes by its suffix: some systems know no type for it, and given that type Safari turns other pictures into HEIC. */
const TYPES = 'image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff,image/svg+xml,.heic,.heif';

export function ChoosePicture(props: ChooseFileProps) {
  return <ChooseFile {...props} accept={TYPES} />;
}

import { Avatar as AntAvatar } from 'antd';
import { firstCharacter } from '@domain/text';
import { COLORS } from '@frontend/lib/colors';
import { uploadUrl } from '../pictures/images';

interface Props {
  name: string;
  pictureId?: string | null;
  size: number;
  /** How many words give an initial. */
  letters?: 1 | 2;
}

export function Avatar({ name, pictureId, size, letters = 1 }: Props) {
  const initials = name.trim().split(/\s+/).slice(0, letters).map(firstCharacter).join('').toUpperCase() || 'U';
  const background = pictureId ? COLORS.sunken : COLORS.accent;
  return (
    <AntAvatar
      size={size}
      src={pictureId ? uploadUrl(pictureId) : undefined}
      alt=""
      style={{ flex: 'none', background, color: COLORS.ink, fontSize: size * 0.4, fontWeight: 700 }}
    >
      {initials}
    </AntAvatar>
  );
}

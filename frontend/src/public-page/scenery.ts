import { parseColor, type Rgba } from '@domain/theme/color';
import { lowestContrast, MIN_CONTRAST, pageTextColor } from '@domain/theme/contrast';
import type { ThemeSettings } from '@domain/theme/settings';
import type { ThemeChoice } from '@domain/theme/theme-choice';
import type { ThemeId } from '@domain/theme/themes';

type Shape = [color: string, opacity: number];

/** The strongest part of each scene that `theme-css.ts` draws between the background and the text. */
const STRONGEST: Partial<Record<ThemeId, (settings: ThemeSettings) => Shape>> = {
  dark: (settings) => [pageTextColor(settings), 0.11],
  gradient: () => ['#c40f52', 1],
  neon: ({ linkBorderColor }) => [linkBorderColor, 0.16],
  ocean: ({ linkBorderColor }) => [linkBorderColor, 0.66],
  forest: ({ linkBorderColor }) => [linkBorderColor, 0.19],
  rose: ({ linkBorderColor }) => [linkBorderColor, 0.7],
};

/** Whether a theme's scene has to go, as with the creator's colours it alone would make text hard to read. */
export function sceneHidesText(id: ThemeId, settings: ThemeSettings): boolean {
  const shape = STRONGEST[id]?.(settings);
  if (!shape) return false;
  const [red, green, blue, alpha] = parseColor(shape[0]) ?? [0, 0, 0, 0];
  const isReadable = (...layers: Rgba[]) =>
    lowestContrast(settings, pageTextColor(settings), ...layers) >= MIN_CONTRAST;
  return isReadable() && !isReadable([red, green, blue, alpha * shape[1]]);
}

/** The spheres of Gradient Bliss have fixed colours, which suit only its own background. */
export const sceneClashes = ({ id, customSettings }: ThemeChoice) =>
  id === 'gradient' && Object.keys(customSettings).some((name) => name.startsWith('background'));

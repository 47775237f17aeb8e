import { useEffect, useState } from 'react';
import { changedFields } from '@domain/changes';
import { type Palette, paletteChanges, PALETTES } from '@domain/theme/palettes';
import type { PicturePalettes } from '@domain/theme/picture-palettes';
import type { ThemeSettings } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { loadImage, uploadUrl } from '../pictures/images';
import { Group } from './controls';
import styles from './design.module.css';
import { useThemeEdits } from './use-theme-edits';

/** A picture is shrunk to this many pixels across before its colours are counted. */
const SAMPLE_SIZE = 48;

const NAMES: Record<keyof typeof PALETTES | keyof PicturePalettes, string> = {
  ocean: t('Ocean'),
  forest: t('Forest'),
  sunset: t('Sunset'),
  purple: t('Purple'),
  rose: t('Rose'),
  light: t('Pale'),
  vivid: t('Vivid'),
  dark: t('Night'),
  deep: t('Deep'),
};

export function Palettes({ page, settings }: PageProps & { settings: ThemeSettings }) {
  const { replaceColors } = useThemeEdits(page);
  const { header, headerPictureId, pictureId } = page;
  const shownId = header === 'photo' ? (headerPictureId ?? pictureId) : (pictureId ?? headerPictureId);
  const fromPicture = usePicturePalettes(shownId);

  const list = (palettes: Partial<Record<keyof typeof NAMES, Palette>>) => (
    <div className={`${styles.palettes} ${styles.wide}`}>
      {(Object.entries(palettes) as [keyof typeof NAMES, Palette][]).map(([id, palette]) => (
        <button
          key={id}
          aria-pressed={!changedFields<ThemeChanges>(settings, paletteChanges(palette))}
          style={{ background: palette.background, color: palette.text }}
          onClick={() => replaceColors(paletteChanges(palette), t('{name} palette applied', { name: NAMES[id] }))}
        >
          {NAMES[id]}
          <span>
            {[palette.text, palette.primary, palette.secondary, palette.accent, palette.border].map((color, at) => (
              <i key={at} style={{ background: color }} />
            ))}
          </span>
        </button>
      ))}
    </div>
  );

  return (
    <div className={styles.groups}>
      {list(PALETTES)}
      <Group title={t('From your picture')}>
        {fromPicture === 'unreadable' ? (
          <p className="muted">{t('Your picture could not be loaded.')}</p>
        ) : (
          fromPicture && list(fromPicture)
        )}
        {!shownId && <p className="muted">{t('Add a picture to your page to get colors that match it.')}</p>}
      </Group>
    </div>
  );
}

function usePicturePalettes(pictureId: string | null) {
  const [found, setFound] = useState<Record<string, PicturePalettes | 'unreadable'>>({});
  useEffect(() => {
    if (!pictureId) return;
    void readPalettes(pictureId)
      .catch(() => 'unreadable' as const)
      .then((palettes) => setFound((known) => ({ ...known, [pictureId]: palettes })));
  }, [pictureId]);
  return pictureId ? found[pictureId] : undefined;
}

async function readPalettes(pictureId: string): Promise<PicturePalettes | 'unreadable'> {
  const [{ palettesFrom }, image] = await Promise.all([
    import('@domain/theme/picture-palettes'),
    loadImage(uploadUrl(pictureId)),
  ]);
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return 'unreadable';
  context.drawImage(image, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  return palettesFrom(context.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE).data);
}

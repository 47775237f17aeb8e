import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FontDetails } from '@takumi-rs/core';
import { ASSETS_DIR, readBuiltFile } from '@backend/platform/package-files';
import { filesFor } from '@domain/theme/font-files';
import type { BuiltAssets } from '@frontend/public-page/render';

/** The files of one fallback font, each with the characters that it has. `file` is a module path. */
type Family = { file: string; characters: string }[];

const { fonts: THEME_FONTS } = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
const { common: COMMON, scripts: SCRIPTS } = JSON.parse(readBuiltFile('fallback-fonts.json')) as Record<
  'common' | 'scripts',
  Family[]
>;

export interface FontFile extends Pick<FontDetails, 'generic'> {
  /** Every file is a family of its own, so that a text can list exactly those that it needs. */
  name: string;
  data: () => Promise<Buffer>;
}

const has = (family: Family, character: string) => family.some(({ characters }) => characters.includes(character));

/** The files to set a text in, best first, and the characters that none of them has. */
export function fontsFor(text: string, themeFamily: string, weight: number): { fonts: FontFile[]; missing: string[] } {
  const own = filesFor(text, THEME_FONTS[themeFamily] ?? []).filter((file) => file.weight === weight);
  const fonts: FontFile[] = own
    .reverse()
    .map(({ file }) => ({ name: file, data: () => readFile(join(ASSETS_DIR, file)) }));
  let missing = [...new Set(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))];

  function take(family: Family): void {
    for (const { file, characters } of family) {
      if (!missing.some((character) => characters.includes(character))) continue;
      missing = missing.filter((character) => !characters.includes(character));
      const generic = file.includes('emoji') ? 'emoji' : undefined;
      fonts.push({ name: file, generic, data: () => readFile(require.resolve(file)) });
    }
  }

  COMMON.forEach(take);
  // Japanese, Korean and Chinese share characters but draw them differently. The font that has the most sets them all.
  const letters = missing.filter((character) => /\p{L}/u.test(character));
  const ranked = SCRIPTS.map((family) => ({ family, count: letters.filter((letter) => has(family, letter)).length }));
  for (const { family } of ranked.sort((a, b) => b.count - a.count)) take(family);
  return { fonts, missing };
}

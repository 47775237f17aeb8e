import type { BuiltAssets } from '../../../../frontend/src/public-page/render';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create as openFont, type Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { tidy } from '../../../../domain/text';
import { filesFor } from '../../../../domain/theme/font-files';
import { ASSETS_DIR, readBuiltFile } from '../../installation/package-files';

/** It has the most alphabets. */
const FALLBACK_FAMILY = 'Inter';

const { fonts: FILES } = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
const opened = new LRUCache<string, Font>({
  max: 30,
  memoMethod: (file) => openFont(readFileSync(join(ASSETS_DIR, file))) as Font,
});

/** Sets text as outlines in the page's own font files, so that no font has to be installed. */
export class Lettering {
  private readonly files: BuiltAssets['fonts'][string];

  constructor(
    family: string,
    weight: 400 | 700,
    readonly size: number,
  ) {
    const filesOf = (name: string) => (FILES[name] ?? []).filter((file) => file.weight === weight).reverse();
    this.files = [...filesOf(family), ...filesOf(FALLBACK_FAMILY)];
  }

  /** Without its emoji and symbols. Empty if it has letters that no font here can draw. */
  drawable(input: string): string {
    const characters = [
      ...tidy(
        input
          .slice(0, 400)
          .normalize()
          .replace(/\p{Default_Ignorable_Code_Point}/gu, ''),
      ),
    ];
    const missing = characters.filter((character) => !this.fontFor(character));
    if (missing.some((character) => /\p{L}/u.test(character))) return '';
    return tidy(characters.filter((character) => !missing.includes(character)).join(''));
  }

  widthOf(text: string): number {
    return this.outline(text).width;
  }

  /** Breaks between words where it can, and ends in an ellipsis if the lines run out. */
  wrap(text: string, width: number, maxLines: number): string[] {
    if (this.widthOf(text) <= width) return text ? [text] : [];
    const characters = [...text];
    const ending = maxLines === 1 ? '…' : '';
    let [fits, tooMany] = [1, characters.length];
    while (tooMany - fits > 1) {
      const count = (fits + tooMany) >> 1;
      if (this.widthOf(characters.slice(0, count).join('') + ending) <= width) fits = count;
      else tooMany = count;
    }
    const space = characters.lastIndexOf(' ', fits);
    const cut = space > 0 && !ending ? space : fits;
    const line = characters.slice(0, cut).join('').trimEnd() + ending;
    return ending ? [line] : [line, ...this.wrap(characters.slice(cut).join('').trim(), width, maxLines - 1)];
  }

  /** An SVG path, centred on `x`, with its baseline at `y`. */
  draw(text: string, x: number, y: number, color: string): string {
    const { path, width } = this.outline(text);
    return `<path transform="translate(${x - width / 2} ${y})" fill="${color}" d="${path}"/>`;
  }

  private outline(text: string): { path: string; width: number } {
    const runs: { font: Font; text: string }[] = [];
    for (const character of text) {
      const font = this.fontFor(character);
      const last = runs.at(-1);
      if (last && last.font === font) last.text += character;
      else if (font) runs.push({ font, text: character });
    }

    let [path, width] = ['', 0];
    for (const run of runs) {
      const scale = this.size / run.font.unitsPerEm;
      const { glyphs, positions } = run.font.layout(run.text);
      positions.forEach(({ xAdvance, xOffset, yOffset }, index) => {
        path +=
          glyphs[index]?.path.transform(scale, 0, 0, -scale, width + xOffset * scale, -yOffset * scale).toSVG() ?? '';
        width += xAdvance * scale;
      });
    }
    return { path, width };
  }

  private fontFor(character: string): Font | undefined {
    // Runs are set from left to right.
    if (/\p{Script=Hebrew}/u.test(character)) return undefined;
    const holders = filesFor(character, this.files);
    return holders
      .map(({ file }) => opened.memo(file))
      .find((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  }
}

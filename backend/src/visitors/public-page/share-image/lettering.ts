import type { Renderer, TextNode } from '@takumi-rs/core';
import { hasRightToLeft, isRightToLeft, splitAtLeftToRightRuns } from '@domain/language/direction';
import { countCharacters, shorten, tidy } from '@domain/text';
import { fontsFor } from './fonts';

const LINE_HEIGHT = 1.35;
/** More than any box shows. One character can carry any number of accents, so this counts code units. */
const LONGEST = 400;

interface TextBox {
  weight: 400 | 700;
  /** The first at which the text fits with its words whole is used. At the last it is cut short. */
  sizes: number[];
  width: number;
  lines: number;
}

/** Between these marks the renderer sets a phone number or a handle from left to right. */
const withRunsInOrder = (text: string) =>
  hasRightToLeft(text)
    ? splitAtLeftToRightRuns(text)
        .map((part, index) => (index % 2 ? `\u2066\u202d${part}\u202c\u2069` : part))
        .join('')
    : text;

/** Fits text into boxes. The renderer shapes it, orders its directions and breaks its lines. */
export class Lettering {
  constructor(
    private readonly renderer: Renderer,
    private readonly family: string,
  ) {}

  /** Leaves out symbols that no font has. Gives nothing if a letter is missing, or nothing is left. */
  async set(input: string, box: TextBox): Promise<TextNode | undefined> {
    const whole = tidy(input.slice(0, LONGEST).normalize());
    const { fonts, missing } = fontsFor(`${whole}…`, this.family, box.weight);
    const text = tidy([...whole].filter((character) => !missing.includes(character)).join(''));
    if (!text || missing.some((character) => /\p{L}/u.test(character))) return undefined;
    await Promise.all(fonts.map((font) => this.renderer.registerFont(font)));

    const node = (shown: string, fontSize: number, overflowWrap: 'normal' | 'anywhere'): TextNode => ({
      type: 'text',
      text: withRunsInOrder(shown),
      dir: isRightToLeft(text) ? 'rtl' : 'ltr',
      style: {
        fontFamily: fonts.map(({ name }) => `"${name}"`).join(),
        fontWeight: box.weight,
        fontSize,
        lineHeight: LINE_HEIGHT,
        width: box.width,
        textAlign: 'center',
        overflowWrap,
      },
    });
    for (const size of box.sizes) {
      if (await this.fits(node(text, size, 'normal'), size, box)) return node(text, size, 'normal');
    }

    // The renderer's own ellipsis loses most of a right-to-left line.
    const size = Math.min(...box.sizes);
    const cutTo = (count: number) => node(shorten(text, count), size, 'anywhere');
    let [fitting, tooMany] = [1, countCharacters(text) + 1];
    while (tooMany - fitting > 1) {
      const count = (fitting + tooMany) >> 1;
      if (await this.fits(cutTo(count), size, box)) fitting = count;
      else tooMany = count;
    }
    return cutTo(fitting);
  }

  private async fits(node: TextNode, size: number, { width, lines }: TextBox): Promise<boolean> {
    const { height, runs } = await this.renderer.measure(node);
    // The space at the end of a line may hang over.
    const isInside = runs.every((run) => run.x > -size / 2 && run.x + run.width < width + size / 2);
    return isInside && height < (lines + 0.5) * size * LINE_HEIGHT;
  }
}

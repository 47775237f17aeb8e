import svgpath from 'svgpath';

/** Paths come only from our own icons, so there are few. */
const rounded = new Map<string, string>();

/** Icons are a quarter of a page's weight, and a tenth of a unit is less than a pixel at the sizes that they have there. */
export function roundPaths(html: string): string {
  return html.replace(/<path d="([^"]*)"/g, (_, path: string) => {
    if (!rounded.has(path))
      rounded.set(
        path,
        svgpath(path)
          .abs()
          .round(1)
          .rel()
          .round(1)
          .toString()
          .replace(/(\D)0\./g, '$1.')
          .replace(/(?<=\.\d) (?=\.)|(?<=z) /g, ''),
      );
    return `<path d="${rounded.get(path)}"`;
  });
}

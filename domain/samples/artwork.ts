// The samples' pictures, drawn as SVG. The app shows them as they are, and the demo stores them as uploads.

const svg = (width: number, height: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * width}" height="${2 * height}" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

function sky(...colors: string[]): string {
  const stops = colors.map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`);
  return `<linearGradient id="sky" x2="0" y2="1">${stops.join('')}</linearGradient><rect width="100%" height="100%" fill="url(#sky)"/>`;
}

const stars = (width: number, height: number) =>
  repeat(
    60,
    (n) =>
      `<circle cx="${(n * 137) % width}" cy="${(n * n * 31) % height}" r="${0.6 + (n % 3) / 2}" fill="#fff" opacity=".7"/>`,
  );

/** Hills from two waves, the same each time. */
function ridge(width: number, base: number, rise: number, phase: number, fill: string): string {
  const heightAt = (x: number) =>
    base - rise * Math.abs(Math.sin(x / 130 + phase)) - (rise / 4) * Math.sin(x / 27 + 2 * phase);
  return `<path d="M0 999${repeat(width / 10 + 1, (n) => `L${n * 10} ${heightAt(n * 10).toFixed(1)}`)}V999Z" fill="${fill}"/>`;
}

const sun = (x: number, y: number, radius: number) =>
  `<linearGradient id="sun" x2="0" y2="1"><stop stop-color="#ffe27a"/><stop offset="1" stop-color="#ff4f8b"/></linearGradient>` +
  `<mask id="bars"><rect width="999" height="999" fill="#fff"/>${repeat(6, (n) => `<rect y="${y - radius / 4 + (n * radius) / 5.5}" width="999" height="${((n + 1) * radius) / 60}"/>`)}</mask>` +
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#sun)" mask="url(#bars)"/>`;

const road = (width: number, horizon: number) =>
  `<rect y="${horizon}" width="${width}" height="999" fill="#170833"/><g stroke="#f43fb0" stroke-width="1.5" opacity=".8">` +
  repeat(25, (n) => `<path d="M${width / 2 + (n - 12) * 26} ${horizon}l${(n - 12) * 150} 300"/>`) +
  repeat(9, (n) => `<path d="M0 ${horizon + n * n * 4}h${width}"/>`) +
  '</g>';

const NIGHT = ['#120630', '#55157a', '#e2447f'];

const shelf = (wall: string, table: string) =>
  `<rect width="400" height="400" fill="${wall}"/><rect y="290" width="400" height="110" fill="${table}"/>` +
  '<ellipse cx="225" cy="326" rx="115" ry="13" opacity=".14"/>';

/** A pot that is dipped in glaze down to `dip`, and lit from the left. */
const pot = (outline: string, glaze: string, dip: number) =>
  `<clipPath id="pot"><path d="${outline}"/></clipPath><linearGradient id="light"><stop stop-color="#fff" stop-opacity=".3"/>` +
  '<stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".28"/></linearGradient>' +
  `<g clip-path="url(#pot)"><rect width="400" height="400" fill="#e6cfb0"/><path d="M0 0h400v${dip}q-100 18-200 0t-200 0Z" fill="${glaze}"/>` +
  `${repeat(70, (n) => `<circle cx="${60 + ((n * 89) % 280)}" cy="${70 + ((n * n * 17) % 260)}" r="1.2" opacity=".25"/>`)}</g>` +
  `<path d="${outline}" fill="url(#light)"/>`;

const VASE = 'M172 70h56c-14 70 62 90 62 170 0 50-30 86-50 86h-80c-20 0-50-36-50-86 0-80 76-100 62-170Z';
const BOWL = 'M70 205h260c0 60-40 100-90 110v11h-80v-11c-50-10-90-50-90-110Z';
const MUG = 'M125 165h140v25c70-10 70 100 0 95v16q0 25-25 25h-90q-25 0-25-25ZM265 210v55c42 4 42-60 0-55Z';
const BOTTLE = 'M184 50h32v100q44 14 44 60v104q0 12-12 12h-96q-12 0-12-12V210q0-46 44-60Z';

const trail = (width: number, height: number) =>
  sky('#f7d9a8', '#f2ead0', '#cfe0c3') +
  `<circle cx="${width * 0.7}" cy="${height * 0.32}" r="${height * 0.15}" fill="#f09a56"/>` +
  ['#a9c4a8', '#74a084', '#3f7460', '#21503d']
    .map((fill, n) => ridge(width, height * (0.56 + 0.15 * n), height * (0.27 - 0.03 * n), 1.1 * n + 0.4, fill))
    .join('');

export const ARTWORK = {
  skyline: () =>
    svg(
      700,
      560,
      sky(...NIGHT, '#e2447f') +
        stars(700, 240) +
        sun(350, 215, 135) +
        ridge(700, 345, 70, 0.45, '#2a0d52') +
        road(700, 340),
    ),
  cover: () =>
    svg(
      400,
      400,
      sky('#04263f', '#0d7f8f', '#ffd9a0', '#ffd9a0') +
        stars(400, 150) +
        sun(200, 190, 100) +
        road(400, 260).replace('#f43fb0', '#2de2e6'),
    ),
  vinyl: () =>
    svg(
      400,
      400,
      '<rect width="400" height="400" fill="#ffcf70"/><circle cx="200" cy="200" r="150" fill="#18121f"/>' +
        repeat(8, (n) => `<circle cx="200" cy="200" r="${68 + n * 10}" fill="none" stroke="#fff" opacity=".13"/>`) +
        '<path d="M200 200 290 80a150 150 0 0 1 40 45ZM200 200 110 320a150 150 0 0 1-40-45Z" fill="#fff" opacity=".12"/>' +
        '<circle cx="200" cy="200" r="52" fill="#ff4f8b"/><circle cx="200" cy="200" r="5" fill="#ffcf70"/>',
    ),
  shirt: () =>
    svg(
      400,
      400,
      '<rect width="400" height="400" fill="#8fdde0"/>' +
        '<path d="M155 70q45 36 90 0l58 20 52 72-48 32-22-26v166H115V168l-22 26-48-32 52-72Z" fill="#1d0f3a"/>' +
        sun(200, 190, 46),
    ),
  tape: () =>
    svg(
      400,
      400,
      '<rect width="400" height="400" fill="#ff9db8"/><rect x="55" y="108" width="290" height="184" rx="14" fill="#2a0d52"/>' +
        '<rect x="75" y="126" width="250" height="112" rx="8" fill="#fff3dd"/><path d="M75 160h250v14H75Z" fill="#ff4f8b"/>' +
        '<rect x="118" y="180" width="164" height="44" rx="22" fill="#2a0d52"/><path d="m125 292 14-38h122l14 38Z" fill="#55157a"/>' +
        repeat(
          2,
          (n) =>
            `<circle cx="${143 + n * 114}" cy="202" r="12" fill="none" stroke="#fff3dd" stroke-width="6" stroke-dasharray="7 5"/>`,
        ),
    ),
  mountains: () => svg(690, 230, trail(690, 230)),
  summit: () => svg(200, 200, trail(200, 200)),
  vase: () => svg(400, 400, shelf('#f1e4d3', '#dcc3a5') + pot(VASE, '#2f6f8f', 255)),
  bowl: () => svg(400, 400, shelf('#d5e4e2', '#b5cbc8') + pot(BOWL, '#c8643c', 275)),
  mug: () => svg(400, 400, shelf('#f4d8c8', '#e2b9a2') + pot(MUG, '#55775a', 285)),
  bottle: () => svg(400, 400, shelf('#dde0ee', '#bfc4dc') + pot(BOTTLE, '#e0a83a', 240)),
};

export type ArtworkName = keyof typeof ARTWORK;

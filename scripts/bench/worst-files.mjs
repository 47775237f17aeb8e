import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';

const MB = 1024 * 1024;

/**
 * @param {number} width
 * @param {number} height
 * @param {3 | 4} channels
 */
const flat = (width, height, channels = 3) =>
  sharp({ create: { width, height, channels, background: { r: 200, g: 80, b: 40, alpha: 0.5 } } });

/**
 * Decoders stop at a picture's end, so padding gives the largest body without minutes of encoding.
 * @param {import('sharp').Sharp} picture
 */
const padded = async (picture) => Buffer.concat([await picture.toBuffer()], 15 * MB);

/** Each is at the limit of its kind. The last passes every check of its header, and has to be stopped. */
export async function worstPictures() {
  const frames = { width: 500, height: 500 * 160, pageHeight: 500, channels: /** @type {const} */ (1) };
  const shades = Array.from({ length: 160 }, (_, frame) => Buffer.alloc(500 * 500, frame % 2 ? frame : 255 - frame));
  return {
    photo: await padded(flat(9400, 6380).withMetadata({ orientation: 6 }).jpeg()),
    progressiveJpeg: await padded(flat(8280, 5520).jpeg({ progressive: true })),
    interlacedPng: await padded(
      flat(4000, 3500, 4).toColourspace('rgb16').png({ progressive: true, compressionLevel: 1 }),
    ),
    avif: await flat(4160, 3120).avif({ effort: 0, chromaSubsampling: '4:2:0' }).toBuffer(),
    animation: await padded(sharp(Buffer.concat(shades), { raw: frames }).gif({ effort: 1 })),
    fetched: await sharp(randomBytes(1280 * 1280 * 3), { raw: { width: 1280, height: 1280, channels: 3 } })
      .png()
      .toBuffer(),
    tooWide: await padded(flat(60_000, 990, 4).png({ compressionLevel: 1 })),
  };
}

/**
 * As many repeats as fit the limit of an import.
 * @param {string} head
 * @param {string} repeated
 */
const filled = (head, repeated) =>
  Buffer.from(head + repeated.repeat(Math.floor((10 * MB - Buffer.byteLength(head)) / Buffer.byteLength(repeated))));

/** @param {string} rows */
function workbook(rows) {
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const first = '<row r="1"><c r="A1" t="inlineStr"><is><t>shop.example</t></is></c></row>';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Links" sheetId="1" r:id="r"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r" Type="${relations}/worksheet" Target="worksheets/sheet.xml"/></Relationships>`,
    'xl/worksheets/sheet.xml': `<worksheet><sheetData>${first}${rows}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}

/** @returns {Record<string, { file: Buffer, status: number, query?: string }>} */
export function worstImports() {
  const header = 'Title,URL,Description\r\nShop,https://shop.example,\r\n';
  const longRows = Array.from(
    { length: 4990 },
    (_, row) => `Link ${row},https://a.example/${row}/${'x'.repeat(1000)},\r\n`,
  );
  const attributes = Array.from({ length: 1_400_000 }, (_, index) => `a${index.toString(36)}`);
  return {
    '10 MB CSVs of empty rows': { file: filled(header, ',,\r\n'), status: 200 },
    'CSVs of 4,990 long links, applied': {
      file: Buffer.from(header + longRows.join('')),
      status: 200,
      query: '?apply=true',
    },
    'workbooks of 1,000,000 rows': { file: workbook('<row/>'.repeat(1_000_000)), status: 200 },
    'tags with 1,400,000 attributes': { file: Buffer.from(`<html><a ${attributes.join(' ')}>`), status: 400 },
  };
}

const USE_INSTEAD = 'Use a JPEG, PNG, WebP, GIF or AVIF file.';

/** Matched against a file's first bytes, read as Latin-1. */
const KNOWN: [signature: RegExp, message: string][] = [
  [
    /^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s,
    'That is a HEIC photo, which cannot be read here. Export it as JPEG and try again.',
  ],
  [/^.{4}ftypavi[fs]/s, 'That picture is damaged or incomplete, and cannot be read.'],
  [/^.{4}ftyp/s, `That is a video, not a picture. ${USE_INSTEAD}`],
  [/^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s, 'That picture is damaged or incomplete, and cannot be read.'],
  [/^%PDF/, `That is a PDF document, not a picture. ${USE_INSTEAD}`],
  [/^BM.{4}\0{4}/s, `BMP pictures cannot be read. ${USE_INSTEAD}`],
  [/^8BPS/, `Photoshop files cannot be read. ${USE_INSTEAD}`],
  [/^(II\*\0|MM\0\*)/, `That TIFF or camera raw file cannot be read. ${USE_INSTEAD}`],
  [/^[^\0]*<svg[\s>]/i, `SVG drawings cannot be used. ${USE_INSTEAD}`],
];

export function whyUnreadable(file: Buffer): string {
  const start = file.subarray(0, 1024).toString('latin1');
  return KNOWN.find(([signature]) => signature.test(start))?.[1] ?? `That file is not a picture. ${USE_INSTEAD}`;
}

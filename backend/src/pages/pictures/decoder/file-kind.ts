/** Loading the library would add a third to the time of a small picture, and few need it. */
export async function kindOf(file: Buffer) {
  const { fileTypeFromBuffer } = await import('file-type/core');
  return fileTypeFromBuffer(file).catch(() => undefined);
}

/** The path that this installation lives under: empty, or like `/bio`. */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

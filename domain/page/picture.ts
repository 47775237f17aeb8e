export const isPictureId = (id: string) => /^[0-9a-f]{24}$/.test(id);

/** Relative to the installation's address. */
export const picturePath = (pictureId: string) => `/pictures/${pictureId}.webp`;

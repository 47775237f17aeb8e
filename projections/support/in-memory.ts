/** For small groups. conda-forge's mongod would otherwise put them on disk, and fail when little of it is free. */
export const IN_MEMORY = { allowDiskUse: false };

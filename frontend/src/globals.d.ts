/** Filled in by the build. */
declare const FONT_FILES: import('@domain/theme/font-files').FontFiles;

/** Filled in by the build. */
declare const FONT_FILES: import('./public-page/font-faces').FontFiles;

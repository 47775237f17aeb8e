import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { BASE_PATH } from './lib/base-path';
import { ignoreDoubleTaps } from './lib/double-taps';
import { followKeyboard } from './lib/keyboard';
import { showCarriedToast } from './lib/toast/toast';
import { fontFaces } from './public-page/font-faces';

// Previews may need any theme's font. The browser fetches only those that get used.
const fonts = document.head.appendChild(document.createElement('style'));
fonts.textContent = Object.entries(FONT_FILES)
  .map(([family, files]) => fontFaces(family, files, BASE_PATH))
  .join('');

ignoreDoubleTaps();
followKeyboard();
showCarriedToast();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);

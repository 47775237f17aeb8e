import '@fontsource-variable/bricolage-grotesque/wght.css';
import './app/app.css';
import { directionFor } from '@domain/language/languages';
import { LANGUAGE, loadLanguage } from './lib/language';

// If a catalogue does not arrive, English is better than a blank screen.
void loadLanguage()
  .catch(console.error)
  .then(() => {
    document.documentElement.lang = LANGUAGE;
    document.documentElement.dir = directionFor(LANGUAGE) ?? 'ltr';
    return Promise.all([import('./start-session'), import('./start-app')]);
  });

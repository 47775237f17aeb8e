import { GlobalOutlined } from '@ant-design/icons';
import { useEffect } from 'react';
import { languageName } from '@domain/language/languages';
import { LANGUAGES } from '@domain/messages/languages.generated';
import { capitalized } from '@domain/text';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { LANGUAGE, switchLanguage, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import styles from './site.module.css';

const FAILURE = { title: t('Update Failed'), fallback: t('Failed to update settings') };

/** At sign-in, the app takes the account's language. An account without one takes the app's. */
export function useAccountLanguage(): void {
  const { user } = useSession();
  const [setLanguage] = endpoints.useLanguageSetMutation();
  useEffect(() => {
    if (user?.language) switchLanguage(user.language);
    else if (user) void setLanguage({ language: LANGUAGE });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a change made elsewhere must not reload a tab that is in use
  }, [user?.id]);
}

/** Each language goes by its own name, for whoever cannot read this one. */
export function LanguageSelect() {
  const { user } = useSession();
  const [setLanguage] = endpoints.useLanguageSetMutation();
  async function choose(language: string): Promise<void> {
    const { error } = user ? await setLanguage({ language }) : {};
    if (error) reportFailure(error, FAILURE);
    else switchLanguage(language);
  }
  return (
    <label className={styles.language}>
      <GlobalOutlined aria-hidden />
      <select aria-label={t('App language')} value={LANGUAGE} onChange={({ target }) => void choose(target.value)}>
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {capitalized(languageName(language))}
          </option>
        ))}
      </select>
    </label>
  );
}

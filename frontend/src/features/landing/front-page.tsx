import { SCREENS } from '@domain/api/screens';
import { renderMarkdown } from '@domain/markdown/markdown';
import { BRANDING, SITE_NAME } from '@frontend/lib/branding';
import { t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LOGO_URL } from '@frontend/lib/ui/logo';
import styles from './landing.module.css';
import { StartButton } from './start-button';

/** The operator's own words, in place of Linkfold's. */
export default function FrontPage() {
  return (
    <section className={`container stack ${styles.front}`}>
      {BRANDING.logoPath && <img src={LOGO_URL} alt="" width={96} height={96} />}
      <h1 dir="auto">{SITE_NAME}</h1>
      <div className="stack" dir="auto" dangerouslySetInnerHTML={{ __html: renderMarkdown(BRANDING.frontPage) }} />
      <div className="row">
        <StartButton size="large">{t('Make Your Own')}</StartButton>
        {BRANDING.hasDirectory && (
          <LinkButton size="large" to={SCREENS.directory}>
            {t('Directory')}
          </LinkButton>
        )}
      </div>
    </section>
  );
}

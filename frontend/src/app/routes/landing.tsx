import { lazy, Suspense } from 'react';
import { SCREENS } from '@domain/api/screens';
import { AUDIENCES, FEATURES, INSIDE, STEPS } from '@frontend/features/landing/copy';
import { LandingHeader } from '@frontend/features/landing/landing-header';
import styles from '@frontend/features/landing/landing.module.css';
import { SiteTotals } from '@frontend/features/landing/site-totals';
import { StartButton } from '@frontend/features/landing/start-button';
import { Footer } from '@frontend/features/site/footer';
import { BRANDING } from '@frontend/lib/branding';
import { rich, t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useTitle } from '@frontend/lib/use-title';

// They need the whole renderer, which the first screen does not wait for.
const SamplePhones = lazy(() =>
  import('@frontend/features/landing/sample-phones').catch(() => ({ default: () => [] })),
);

const FrontPage = lazy(() => import('@frontend/features/landing/front-page'));

export default function Landing() {
  useTitle(BRANDING.frontPage ? '' : t('One link for everything you make'));

  return (
    <>
      <LandingHeader />
      <main className={styles.landing}>
        <Suspense>{BRANDING.frontPage ? <FrontPage /> : <Introduction />}</Suspense>
      </main>
      <Footer />
    </>
  );
}

function Introduction() {
  return (
    <>
      <Hero />
      <Section id="how-it-works" title={t('How it works')} look="steps" items={STEPS} />
      <Section id="features" title={t('Made to be relied on')} look="features" items={FEATURES} />
      <Section id="who-its-for" title={t("Who it's for")} look="audiences" items={AUDIENCES} />
      <Section id="whats-inside" title={t("What's inside")} look="inside" items={INSIDE} />
      <section className="container">
        <h2>{t('On this site so far')}</h2>
        <SiteTotals />
      </section>
      <CallToAction />
    </>
  );
}

function Hero() {
  return (
    <section className={`container ${styles.hero}`}>
      <div>
        <h1>
          {rich('Everything you make, {foldedIntoOneLink}', {
            foldedIntoOneLink: <em>{t('folded into one link.')}</em>,
          })}
        </h1>
        <p className="muted">
          {t('Build a page for your bio in a minute, make it look like you, and see exactly what people open.')}
        </p>
        <div className="row">
          <StartButton size="large">{t('Start Free')}</StartButton>
          <LinkButton size="large" to="#how-it-works">
            {t('See How It Works')}
          </LinkButton>
        </div>
      </div>
      <div className={styles.fan} role="img" aria-label={t('Three sample pages in different themes')}>
        <Suspense>
          <SamplePhones />
        </Suspense>
      </div>
    </section>
  );
}

interface SectionProps {
  id: string;
  title: string;
  look: 'steps' | 'features' | 'audiences' | 'inside';
  items: { id?: string; title: string; text: string }[];
}

function Section({ id, title, look, items }: SectionProps) {
  return (
    <section id={id} className={styles[look]}>
      <div className="container">
        <h2>{title}</h2>
        <ul className={`plain-list ${styles.items}`}>
          {items.map((item) => (
            <li key={item.title} id={item.id} className={look === 'audiences' ? 'folded' : undefined}>
              <h3>{item.title}</h3>
              <p>{item.text}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function CallToAction() {
  return (
    <section className="container">
      <div className={`folded ${styles.call}`}>
        <h2>{t('Your page is a minute away.')}</h2>
        <div className="row">
          <StartButton size="large" className={styles.bright}>
            {t('Get Started Free')}
          </StartButton>
          <LinkButton size="large" to={SCREENS.examples}>
            {t('View Examples')}
          </LinkButton>
        </div>
      </div>
    </section>
  );
}

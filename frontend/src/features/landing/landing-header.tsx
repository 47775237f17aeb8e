import { CloseOutlined, MenuOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, useSyncExternalStore } from 'react';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { BRANDING } from '@frontend/lib/branding';
import { t } from '@frontend/lib/language';
import { Logo } from '@frontend/lib/ui/logo';
import styles from './landing.module.css';
import { StartButton } from './start-button';

const SOLID_AFTER_PX = 10;

const SECTIONS = [
  [t('How It Works'), '#how-it-works'],
  [t('Features'), '#features'],
  [t("Who It's For"), '#who-its-for'],
] as const;

const LINKS = [
  ...(BRANDING.frontPage ? [] : SECTIONS),
  ...(BRANDING.hasDirectory ? [[t('Directory'), SCREENS.directory] as const] : []),
  [t('Sign In'), SCREENS.auth],
] as const;

function onScroll(listener: () => void) {
  addEventListener('scroll', listener, { passive: true });
  return () => removeEventListener('scroll', listener);
}

export function LandingHeader() {
  const isScrolled = useSyncExternalStore(onScroll, () => scrollY > SOLID_AFTER_PX);
  const [isOpen, setOpen] = useState(false);
  return (
    <header className={styles.header} data-solid={isScrolled || isOpen}>
      <div className="container">
        <Logo to={SCREENS.landing} />
        <Button
          className={styles.menuButton}
          type="text"
          icon={isOpen ? <CloseOutlined /> : <MenuOutlined />}
          aria-label={t('Menu')}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        <nav aria-label={t('Main')} data-open={isOpen} onClick={() => setOpen(false)}>
          {LINKS.map(([label, to]) => (
            <Link key={to} to={to} className={styles.link}>
              {label}
            </Link>
          ))}
          <StartButton>{t('Get Started')}</StartButton>
        </nav>
      </div>
    </header>
  );
}

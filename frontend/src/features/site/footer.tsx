import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { Logo } from '@frontend/lib/ui/logo';
import styles from './site.module.css';

const LINKS = [
  ['Features', '/#features'],
  ['Pricing', '/#always-free'],
  ['Help', SCREENS.help],
  ['Privacy', SCREENS.privacy],
  ['Terms', SCREENS.terms],
  ['Contact', SCREENS.contact],
] as const;

const YEAR = new Date().getFullYear();

export function Footer() {
  return (
    <footer className={`container row ${styles.footer}`}>
      <Logo to={SCREENS.landing} />
      <nav aria-label="About">
        {LINKS.map(([label, to]) => (
          <Link key={to} to={to}>
            {label}
          </Link>
        ))}
      </nav>
      <p className="muted">© {YEAR} Linkfold</p>
    </footer>
  );
}

import { Link } from 'react-router-dom';
import icon from '../../../icon.svg';
import { BASE_PATH } from '../base-path';
import { BRANDING, SITE_NAME } from '../branding';
import styles from './ui.module.css';

export const LOGO_URL = BRANDING.logoPath ? BASE_PATH + BRANDING.logoPath : icon;

export function LogoMark() {
  return (
    <>
      <img src={LOGO_URL} alt="" width={28} height={28} />
      <span dir="auto">{SITE_NAME}</span>
    </>
  );
}

export function Logo({ to }: { to: string }) {
  return (
    <Link to={to} className={styles.logo}>
      <LogoMark />
    </Link>
  );
}

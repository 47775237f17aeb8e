import { Link } from 'react-router-dom';
import icon from '../../../icon.svg';
import { t } from '../language';
import styles from './ui.module.css';

export function Logo({ to }: { to: string }) {
  return (
    <Link to={to} className={styles.logo}>
      <img src={icon} alt="" width={28} height={28} />
      <span>{t('Linkfold')}</span>
    </Link>
  );
}

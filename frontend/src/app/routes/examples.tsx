import { SCREENS } from '../../../../domain/api/screens';
import { SAMPLES, sampleView } from '../../../../domain/page/samples';
import { THEME_IDS, THEMES } from '../../../../domain/theme/themes';
import { SIGN_UP } from '../../features/auth/auth-state';
import { PhonePreview } from '../../features/preview/page-preview';
import { Screen } from '../../lib/ui/layout';
import { LinkButton } from '../../lib/ui/link-button';
import styles from './examples.module.css';

export default function Examples() {
  const start = (
    <LinkButton type="primary" to={SCREENS.auth} state={SIGN_UP}>
      Make Your Own
    </LinkButton>
  );
  return (
    <Screen title="Examples" description="Pages of invented creators, in each of the built-in themes." actions={start}>
      <div className={styles.gallery}>
        {THEME_IDS.map((id, index) => (
          <figure key={id}>
            <PhonePreview
              view={sampleView(SAMPLES[index % SAMPLES.length] ?? SAMPLES[0], id)}
              height={600}
              label={`${THEMES[id].name} example`}
            />
            <figcaption>
              <h2>{THEMES[id].name}</h2>
              <p className="muted">{THEMES[id].description}</p>
            </figcaption>
          </figure>
        ))}
      </div>
    </Screen>
  );
}

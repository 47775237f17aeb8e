import { SAMPLES } from '@domain/samples/samples';
import { describeTheme, nameOfTheme } from '@domain/theme/theme-names';
import { THEME_IDS } from '@domain/theme/themes';
import { StartButton } from '@frontend/features/landing/start-button';
import { PhonePreview } from '@frontend/features/preview/page-preview';
import { samplePage } from '@frontend/features/preview/sample-page';
import { say, t } from '@frontend/lib/language';
import { Screen } from '@frontend/lib/ui/layout';
import styles from './examples.module.css';

export default function Examples() {
  const start = <StartButton>{t('Make Your Own')}</StartButton>;
  return (
    <Screen
      title={t('Examples')}
      description={t('Pages of invented creators, in each of the built-in themes.')}
      actions={start}
    >
      <div className={styles.gallery}>
        {THEME_IDS.map((id, index) => (
          <figure key={id}>
            <PhonePreview
              {...samplePage(SAMPLES[index % SAMPLES.length] ?? SAMPLES[0], id)}
              height={600}
              scale={0.66}
              label={t('{theme} example', { theme: nameOfTheme(id) })}
            />
            <figcaption>
              <h2>{say(nameOfTheme(id))}</h2>
              <p className="muted">{say(describeTheme(id))}</p>
            </figcaption>
          </figure>
        ))}
      </div>
    </Screen>
  );
}

import { CheckOutlined, EyeOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { SAMPLES, sampleView } from '../../../../domain/page/samples';
import { THEME_IDS, THEMES } from '../../../../domain/theme/themes';
import { useAppDispatch } from '../../lib/session';
import { Chip } from '../../lib/ui/layout';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import { ScaledPage } from '../preview/page-preview';
import styles from './design.module.css';
import { themePreviewed, useThemeDraft } from './theme-draft';
import { useThemeEdits } from './use-theme-edits';

const THUMBNAIL_HEIGHT = 200;

export function ThemesTab({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const { previewed, colors } = useThemeDraft();
  // A tap on the current theme must not wipe the creator's own look.
  const isCustomized = Object.keys({ ...page.theme.customSettings, ...colors }).length > 0;
  const { apply } = useThemeEdits(page);
  const own = useVisibleContent(page);
  const links = (own.links.length > 0 ? own : sampleView(SAMPLES[0])).links
    .slice(0, 3)
    .map((link) => ({ ...link, description: '' }));
  const content = { ...own, bio: '', isSample: false, socialLinks: [], links };

  return (
    <ul className={styles.themes}>
      {THEME_IDS.map((id) => {
        const { name, description, preview, isPremium } = THEMES[id];
        const isCurrent = id === page.theme.id;
        return (
          <li key={id} data-current={isCurrent}>
            <div className={styles.sample} style={{ height: THUMBNAIL_HEIGHT }}>
              <ScaledPage
                view={{ ...content, theme: { id, customSettings: { showBadge: false } } }}
                scale={0.42}
                height={THUMBNAIL_HEIGHT}
              />
            </div>
            <button
              className={styles.apply}
              aria-pressed={isCurrent}
              onClick={() => (isCurrent && isCustomized ? dispatch(themePreviewed(undefined)) : apply(id))}
            >
              <span aria-hidden>{isCurrent ? <CheckOutlined /> : preview}</span> {name}
            </button>
            <p className="muted">{description}</p>
            <div className={styles.marks}>{isPremium && <Chip tone="accent">Premium</Chip>}</div>
            <Button
              className={styles.peek}
              size="small"
              shape="circle"
              type={previewed === id ? 'primary' : 'default'}
              icon={<EyeOutlined />}
              aria-label={`Preview ${name}`}
              aria-pressed={previewed === id}
              onClick={() => dispatch(themePreviewed(previewed === id ? undefined : id))}
            />
          </li>
        );
      })}
    </ul>
  );
}

import { CheckOutlined, EyeOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { blankBlock } from '@domain/blocks/block';
import { BLANK_FIELDS } from '@domain/page/page-fields';
import { describeTheme, nameOfTheme } from '@domain/theme/theme-names';
import { THEME_IDS, THEMES } from '@domain/theme/themes';
import { say, t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import { ScaledPage } from '../preview/page-preview';
import styles from './design.module.css';
import { previewTheme, useThemeDraft } from './theme-draft';
import { useThemeEdits } from './use-theme-edits';

const THUMBNAIL_HEIGHT = 170;

/** Fill a card while the page has few links of its own. */
const STAND_INS = [t('Latest release'), t('Shop'), t('Get in touch')].map((title, index) => ({
  ...blankBlock('link', `stand-in-${index}`),
  title,
}));

export function ThemesTab({ page }: PageProps) {
  const { previewed, colors } = useThemeDraft();
  // A tap on the current theme must not wipe the creator's own look.
  const isCustomized = Object.keys({ ...page.theme.customSettings, ...colors }).length > 0;
  const { apply } = useThemeEdits(page);
  const own = useVisibleContent(page);
  const ownLinks = own.blocks.filter((block) => block.kind === 'link');
  const blocks = [...ownLinks, ...STAND_INS].slice(0, 3).map((link) => ({ ...link, description: '', price: '' }));
  const content = {
    ...own,
    ...BLANK_FIELDS,
    displayName: own.displayName,
    pictureId: own.pictureId,
    language: own.language,
    isSample: false,
    socialLinks: [],
    blocks,
  };
  return (
    <ul className={`plain-list ${styles.themes}`}>
      {THEME_IDS.map((id) => {
        const { preview, isPremium } = THEMES[id];
        const name = say(nameOfTheme(id));
        const isCurrent = id === page.theme.id;
        return (
          <li key={id} data-current={isCurrent}>
            <div className={styles.sample} style={{ height: THUMBNAIL_HEIGHT }}>
              <ScaledPage
                view={{ ...content, theme: { id, customSettings: { showBadge: false } } }}
                scale={0.36}
                // Taller than the card, which leaves the page's foot out of sight.
                height={THUMBNAIL_HEIGHT + 30}
              />
            </div>
            <button
              className={styles.apply}
              aria-pressed={isCurrent}
              onClick={() => (isCurrent && isCustomized ? previewTheme(undefined) : apply(id))}
            >
              <span aria-hidden>{isCurrent ? <CheckOutlined /> : preview}</span> {name}
            </button>
            <p className="muted">{say(describeTheme(id))}</p>
            <div className={`row ${styles.marks}`}>
              <Button
                className={styles.peek}
                size="small"
                shape="round"
                type={previewed === id ? 'primary' : 'default'}
                icon={<EyeOutlined aria-hidden />}
                aria-label={t('Preview {name}', { name })}
                aria-pressed={previewed === id}
                onClick={() => previewTheme(previewed === id ? undefined : id)}
              >
                {!isPremium && t('Preview')}
              </Button>
              {isPremium && <Chip tone="accent">{t('Premium')}</Chip>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

import { Tabs } from 'antd';
import { t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { ColorsTab } from './colors-tab';
import styles from './design.module.css';
import { DraftBanner } from './draft-banner';
import { LayoutTab } from './layout-tab';
import { StylesTab } from './styles-tab';
import { ThemesTab } from './themes-tab';

export function DesignTabs({ page }: PageProps) {
  return (
    <div className={`card ${styles.tabs}`}>
      <Tabs
        className="many-tabs"
        tabBarGutter={18}
        items={[
          { key: 'themes', label: t('Themes'), children: <ThemesTab page={page} /> },
          { key: 'layout', label: t('Layout'), children: <LayoutTab page={page} /> },
          { key: 'colors', label: t('Colors'), children: <ColorsTab page={page} /> },
          { key: 'styles', label: t('Styles'), children: <StylesTab page={page} /> },
        ]}
      />
      <DraftBanner page={page} />
    </div>
  );
}

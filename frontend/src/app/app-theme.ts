import type { ThemeConfig } from 'antd';
import { COLORS } from '../lib/colors';

export const COLOR_VARIABLES = `:root{${Object.entries(COLORS)
  .map(([name, color]) => `--${name}:${color}`)
  .join(';')}}`;

export const antdTheme = (motion: boolean): ThemeConfig => ({
  token: {
    motion,
    colorPrimary: COLORS.brand,
    colorPrimaryBg: COLORS['brand-soft'],
    colorPrimaryBgHover: COLORS['brand-hover'],
    colorPrimaryBorder: COLORS['brand-edge'],
    colorLink: COLORS.brand,
    colorLinkHover: COLORS['brand-deep'],
    colorInfo: COLORS.brand,
    colorInfoBg: COLORS['brand-soft'],
    colorInfoBorder: COLORS['brand-soft'],
    colorSuccess: COLORS.good,
    colorSuccessBg: COLORS['good-soft'],
    colorSuccessBorder: COLORS['good-soft'],
    colorWarning: '#a85d00',
    colorWarningBg: COLORS['accent-soft'],
    colorWarningBorder: '#f5d5a3',
    colorError: COLORS.danger,
    colorErrorBg: '#fdeceb',
    colorErrorBorder: '#f3c5c1',
    colorText: COLORS.ink,
    colorTextSecondary: COLORS.muted,
    colorTextTertiary: COLORS.muted,
    colorTextPlaceholder: '#6e7572',
    colorBorder: COLORS['line-strong'],
    colorBorderSecondary: COLORS.line,
    colorBgLayout: COLORS.sunken,
    fontFamily: 'Inter, system-ui, sans-serif',
    fontSize: 15,
    fontWeightStrong: 700,
    borderRadius: 10,
    borderRadiusLG: 14,
    controlHeight: 42,
    controlHeightSM: 32,
    controlHeightLG: 50,
    // Dialogs stay below the toast, which is at 100.
    zIndexPopupBase: 40,
  },
  components: {
    Alert: { defaultPadding: '12px 16px', withDescriptionPadding: '14px 16px', withDescriptionIconSize: 20 },
    Button: { fontWeight: 500, primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none' },
    Form: { itemMarginBottom: 20, verticalLabelPadding: '0 0 4px' },
    Modal: { titleFontSize: 20 },
    Slider: {
      trackBg: COLORS.brand,
      trackHoverBg: COLORS.brand,
      handleColor: COLORS.brand,
      railBg: COLORS.line,
      handleSize: 16,
      handleSizeHover: 16,
    },
    Switch: { trackHeight: 26, trackMinWidth: 46, handleSize: 22, colorTextQuaternary: '#8b908d' },
  },
});

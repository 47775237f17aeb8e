import { Button } from 'antd';
import type { PageView } from '@domain/api/page';
import { t } from '@frontend/lib/language';
import { useStored } from '@frontend/lib/use-stored';
import { useEdit } from '../page/use-edit';
import styles from './editor.module.css';
import { type Prompt, type Trade, TRADES } from './trades';

const APPLY_FAILED = {
  title: t('Failed to apply theme'),
  fallback: t('There was an error applying the theme. Please try again.'),
};

/** A trade's empty blocks are only drawn by this browser's editor. They are no part of the page, so cannot be published. */
export function useStarter(page: PageView) {
  const [tradeId, setTradeId] = useStored(`trade.${page.id}`);
  const { perform } = useEdit();
  const trade = TRADES.find(({ id }) => id === tradeId);
  const [filled = '', setFilled] = useStored(`trade.${page.id}.filled`);
  // A page has links for many things, so only its own form fills an empty link.
  const isFilled = ({ id, kind }: Prompt) =>
    kind === 'link' ? filled.split(' ').includes(id) : page.blocks.some((block) => block.kind === kind);
  const prompts = trade?.prompts.filter((prompt) => !isFilled(prompt)) ?? [];
  const markFilled = ({ id }: Prompt) => setFilled(`${filled} ${id}`);
  function choose({ id, themeId }: Trade): void {
    const success = { title: t('Theme applied'), description: t('Tap an empty block to fill it in.') };
    const [onStart, takeBack] = [() => setTradeId(id), () => setTradeId(tradeId)];
    const outcomes = {
      success,
      failure: APPLY_FAILED,
      canUndo: true,
      onStart,
      onFailure: takeBack,
      onUndone: takeBack,
    };
    void perform({ type: 'ApplyTheme', themeId }, outcomes);
  }
  return {
    trade,
    prompts,
    isOffered: page.blocks.length === 0,
    choose,
    markFilled,
    dismiss: () => setTradeId(undefined),
  };
}

export function TradePicker({ starter }: { starter: ReturnType<typeof useStarter> }) {
  const { trade: chosen, prompts, isOffered, choose, dismiss } = starter;
  if (!isOffered && prompts.length === 0) return null;
  return (
    <section className={styles.trades} aria-label={t('Start from your trade')}>
      {isOffered && (
        <>
          <p className="muted">{t('Tap anything on your page to change it, or start from your trade:')}</p>
          {TRADES.map((trade) => (
            <button key={trade.id} type="button" aria-pressed={trade === chosen} onClick={() => choose(trade)}>
              <span aria-hidden>{trade.emoji}</span> {trade.name}
            </button>
          ))}
        </>
      )}
      {prompts.length > 0 && (
        <p className="muted">
          {t('Visitors never see the empty blocks.')}{' '}
          <Button type="link" size="small" onClick={dismiss}>
            {t('Remove Them')}
          </Button>
        </p>
      )}
    </section>
  );
}

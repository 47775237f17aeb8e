import { Button, Switch } from 'antd';
import { useState } from 'react';
import type { LinkCheck } from '@domain/api/link-checks';
import { endpoints } from '@frontend/lib/endpoints';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { Chip } from '@frontend/lib/ui/layout';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useQuickChange } from '@frontend/lib/use-submit';
import { useMark } from './use-mark';

export function LinkChecksPanel() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Fold summary={<strong>{t('Check for broken links')}</strong>} isOpen={isOpen} onToggle={setOpen}>
      <Checks />
    </Fold>
  );
}

function Checks() {
  const looksUp = endpoints.useSiteInfoQuery().data?.looksUpLinks;
  const { data: checks = [] } = endpoints.useLinkChecksListQuery();
  const isChecking = checks.some(({ isDue }) => isDue);
  endpoints.useLinkChecksListQuery(undefined, { pollingInterval: isChecking ? 1000 : 0 });
  const [checkNow] = endpoints.useLinkChecksCheckNowMutation();
  const { submit, isSubmitting } = useQuickChange(() => checkNow().unwrap());
  if (looksUp === false)
    return (
      <p className="muted">
        {t('This site fetches nothing from other sites (LINK_LOOKUP), so it cannot check links.')}
      </p>
    );
  return (
    <>
      <p className="muted">
        {t(
          'Each address is opened every few days, and you are told if one is gone. Switch off any that does something when it is opened.',
        )}
      </p>
      <div>
        <Button loading={isSubmitting || isChecking} onClick={() => submit()}>
          {t('Check Now')}
        </Button>
      </div>
      <Rows label={t('Check for broken links')}>
        {checks.map((check) => (
          <CheckRow key={check.url} check={check} />
        ))}
      </Rows>
    </>
  );
}

function CheckRow({ check: { url, status, checkedAt, isLeftOut, items } }: { check: LinkCheck }) {
  const mark = useMark(url);
  const title = items[0]?.title ?? url;
  const state = {
    ok: <Chip tone="good">{t('Works')}</Chip>,
    broken: <Chip tone="accent">{t('Broken')}</Chip>,
    unknown: checkedAt && !isLeftOut && <Chip>{t('Cannot tell')}</Chip>,
  }[status];
  return (
    <Row title={title} tag={state} note={<bdi>{withoutScheme(url)}</bdi>}>
      <Switch
        aria-label={t('Check {name}', { name: title })}
        checked={!isLeftOut}
        onChange={(isOn) => mark({ isLeftOut: !isOn })}
      />
    </Row>
  );
}

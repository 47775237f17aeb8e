import { Alert, Button, Progress } from 'antd';
import { useState } from 'react';
import type { RecountLine, RecountTotals, RecountVerdict } from '@domain/api/analytics';
import { endpoints } from '@frontend/lib/endpoints';
import { formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';

const recountApi = endpoints.injectEndpoints({
  endpoints: (build) => ({
    /** Takes a callback for each line. */
    recount: build.mutation<null, (line: RecountLine) => void>({
      query: (onLine) => ({
        url: 'analytics/recount',
        timeout: 0,
        responseHandler: (response) => (response.ok ? followLines(response, onLine) : response.json()),
      }),
    }),
  }),
});

async function followLines(response: Response, onLine: (line: RecountLine) => void): Promise<null> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (rest + piece.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) onLine(JSON.parse(line) as RecountLine);
  }
  return null;
}

const totalsText = ({ views, clicks, visitors }: RecountTotals) =>
  t(
    '{views, plural, one {# view} other {# views}}, {clicks, plural, one {# click} other {# clicks}} and {visitors, plural, one {# visitor} other {# visitors}}',
    { views, clicks, visitors },
  );

export function Recount() {
  const [recount] = recountApi.useRecountMutation();
  const [line, setLine] = useState<RecountLine>();
  const { submit, isSubmitting, error } = useSubmit<void>(async () => {
    setLine(undefined);
    await recount(setLine).unwrap();
  }, t('The recount did not finish. Nothing was changed. Please try again.'));

  return (
    <Panel
      title={t('Verify')}
      description={t("Counts all of your page's stored events again, and compares the result with what is shown here.")}
      actions={
        <Button loading={isSubmitting} onClick={() => submit()}>
          {t('Recount From the Log')}
        </Button>
      }
    >
      {isSubmitting && (
        <Progress
          aria-label={t('Recounting')}
          format={(percent = 0) => formatPercent(percent)}
          percent={line && 'done' in line ? Math.floor((99 * line.done) / (line.total || 1)) : 0}
        />
      )}
      {error && <Alert type="error" showIcon title={error} />}
      {line && 'verdict' in line && <Verdict {...line.verdict} />}
    </Panel>
  );
}

function Verdict({ agrees, events, shown, recounted }: RecountVerdict) {
  const found = { events, recounted: totalsText(recounted) };
  return agrees ? (
    <Alert
      type="success"
      showIcon
      title={t('The figures agree')}
      description={t(
        '{events, plural, one {# stored event} other {# stored events}} give {recounted} of all time. Every row and every hour is the same as here.',
        found,
      )}
    />
  ) : (
    <Alert
      type="warning"
      showIcon
      title={t('The figures differ')}
      description={t(
        '{events, plural, one {# stored event} other {# stored events}} give {recounted} of all time, and these reports are made from {shown}. Even equal totals may differ in their rows. Whoever runs this site can mend it with “linkfold replay”.',
        { ...found, shown: totalsText(shown) },
      )}
    />
  );
}

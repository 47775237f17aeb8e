import { Article } from '@frontend/features/site/article';
import { Operator } from '@frontend/features/site/operator';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { Waiting } from '@frontend/lib/ui/layout';

export default function Terms() {
  const { data, isLoading } = endpoints.useSiteTextsQuery();
  if (isLoading) return <Waiting text={t('Loading...')} />;
  if (data?.terms) return <Article title={t('Terms')} own={data.terms} sections={[]} />;
  return (
    <Article
      title={t('Terms')}
      sections={[
        [
          t('Who provides this site'),
          rich('It is provided by {operator}, who decides what may be published here and may have further terms.', {
            operator: <Operator />,
          }),
        ],
        [
          t('Your content'),
          t(
            'What you put on a page stays yours, and you are responsible for it. Publish only what you have the right to publish, and nothing unlawful or meant to deceive.',
          ),
        ],
        [
          t('Shared pages'),
          t(
            'The owners of a page decide who may work on it, and any of them can delete it. What you add to a shared page stays on it when you leave.',
          ),
        ],
        [t('Cost'), t('Linkfold has no paid features. The Premium mark on some themes is only a badge.')],
        [t('The software'), t('Linkfold is open source under the MIT licence, and comes without any warranty.')],
      ]}
    />
  );
}

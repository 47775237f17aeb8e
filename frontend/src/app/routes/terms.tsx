import { Article } from '@frontend/features/site/article';
import { Operator } from '@frontend/features/site/operator';
import { endpoints } from '@frontend/lib/endpoints';
import { Waiting } from '@frontend/lib/ui/layout';

export default function Terms() {
  const { data, isLoading } = endpoints.useSiteTextsQuery();
  if (isLoading) return <Waiting text="Loading..." />;
  if (data?.terms) return <Article title="Terms" own={data.terms} sections={{}} />;
  return (
    <Article
      title="Terms"
      sections={{
        'Who provides this site': (
          <>
            It is provided by <Operator />, who decides what may be published here and may have further terms.
          </>
        ),
        'Your content':
          'What you put on a page stays yours, and you are responsible for it. Publish only what you have the right to publish, and nothing unlawful or meant to deceive.',
        'Shared pages':
          'The owners of a page decide who may work on it, and any of them can delete it. What you add to a shared page stays on it when you leave.',
        Cost: 'Linkfold has no paid features. The Premium mark on some themes is only a badge.',
        'The software': 'Linkfold is open source under the MIT licence, and comes without any warranty.',
      }}
    />
  );
}

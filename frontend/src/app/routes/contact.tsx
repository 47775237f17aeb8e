import { Article } from '@frontend/features/site/article';
import { Operator } from '@frontend/features/site/operator';
import { rich, t } from '@frontend/lib/language';

export default function Contact() {
  return (
    <Article
      title={t('Contact')}
      sections={[
        [
          t('About this site'),
          rich('For help with your account, to change your email address or to report a page, contact {operator}.', {
            operator: <Operator />,
          }),
        ],
        [
          t("About a creator's links"),
          t('Each page is written by its creator. Use the links on that page to reach them.'),
        ],
      ]}
    />
  );
}

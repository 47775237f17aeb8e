import { KEPT_DAYS } from '@domain/api/subscribers';
import { Article } from '@frontend/features/site/article';
import { Operator } from '@frontend/features/site/operator';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';

export default function Privacy() {
  const { visitorId, retentionDays } = endpoints.useSiteInfoQuery().data ?? {};
  const own = endpoints.useSiteTextsQuery().data?.privacy;
  const storesNothing = visitorId === 'daily';
  return (
    <Article
      title={t('Privacy')}
      own={own}
      sections={[
        [
          t('If you visit a page'),
          t(
            "Unless its creator has switched analytics off, we record the time of each view and click, the link, how long the page was visible, your country, your browser's user agent and screen size, the site that you came from, any campaign tags in the address, and which variant you saw if the page is testing one. Linkfold does not store your IP address, and a page loads nothing from other companies unless you open one of its players.",
          ),
        ],
        [
          t('How long that is kept'),
          retentionDays
            ? t("For {days, plural, one {# day} other {# days}}, unless the page's owner erases it sooner.", {
                days: retentionDays,
              })
            : t("Until the page's owner erases it, or deletes the page."),
        ],
        [
          t('How visitors are told apart'),
          storesNothing
            ? t(
                'Nothing is stored in your browser. Visitors are counted by a code made from your IP address and browser, with a key that changes daily and is then discarded.',
              )
            : t(
                'Your browser keeps a random id, and for up to 30 minutes any report that could not be delivered. We store the id only in a scrambled form that differs for each page. With Do Not Track or Global Privacy Control on, nothing is stored in your browser, and we use a code made from your IP address and browser, with a key that changes daily and is then discarded. A page can also choose to keep nothing in your browser, and then always uses that code.',
              ),
        ],
        [
          t('If you sign up to a mailing list'),
          t(
            "The page's owners and editors get your email address, your name if you give it, the wording that you agreed to, the time, and the site that you came from. Here, an unconfirmed address is deleted after {pending, plural, one {# day} other {# days}}, and an unsubscribed one after {unsubscribed, number}. The page's owners may have new sign-ups passed on to a service of their own.",
            KEPT_DAYS,
          ),
        ],
        [
          t('If you write to a page, or buy from it'),
          t(
            'Its owners and editors get what you wrote or bought, your email address, any name or address that you give, and the site that you came from. That stays until they delete it. You pay at Stripe, and this site never sees your card.',
          ),
        ],
        [
          t('If you report a page'),
          t('The operator gets what you wrote, and the time. Nothing about you is stored with it.'),
        ],
        [
          t('If you have an account'),
          t(
            'We store your email address or phone number, a hash of your password, any other ways to sign in that you add, the name of each signed-in browser, the pictures and files that you upload, and the history of your pages, including links that have since been deleted. The public sees only what is on a published page. Cookies keep you signed in, recognise your browser for a year so that strangers cannot lock you out, and leave your own visits out of your statistics. What you type and have not saved is kept in your browser for up to 30 days, or until you sign out. Passwords and codes never are. To limit guessing, sign-in attempts are counted for up to a day, under a keyed hash of your IP address. A code by SMS passes through our text message provider. In Profile Settings you can download your data, or erase your account with every page that only you own. If a page was reported, a copy of it as it was then, with its pictures and files, stays with the report until 180 days after that is closed or the page is erased. The username of a blocked page stays taken. When you paste an address, our server visits it to read its title and picture. The assistant runs in your browser, and sends nothing to an AI company.',
          ),
        ],
        [
          t('If you are on a team'),
          t(
            "A page's members see its drafts, statistics and history, each other's email addresses, and who made each change. Your changes stay when you leave. Once you delete your account, they no longer show your address. If an invitation is mailed to you, we keep your address with it.",
          ),
        ],
        [
          t('Who holds the data'),
          rich('It is kept on the servers of {operator}, whom you can ask about it.', { operator: <Operator /> }),
        ],
      ]}
    />
  );
}

import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { INVITATION_DAYS } from '@domain/api/team';
import { LIMITS } from '@domain/limits';
import { Article } from '@frontend/features/site/article';
import { Operator } from '@frontend/features/site/operator';
import { rich, t } from '@frontend/lib/language';

export default function Help() {
  return (
    <Article
      title={t('Help')}
      sections={[
        [
          t('Making your page'),
          rich(
            'Open the {builder}, add a link, choose a theme and switch the page to live. Edits are saved as you make them, apart from individual colors, which wait for Save Changes.',
            { builder: <Link to={SCREENS.builder}>{t('builder')}</Link> },
          ),
        ],
        [
          t('My page says "Profile not found"'),
          t('A new page is a draft. Its address works as soon as you publish it.'),
        ],
        [
          t('Moving in from Linktree or LinkStack'),
          t(
            'Choose Import Links in the builder, under Links. You see what would be added before anything changes, and your own links stay.',
          ),
        ],
        [
          t('More than links'),
          t(
            'Tap a + on your page in the builder. For a shop, add a group shown as a grid, then add each product to it with its picture and price.',
          ),
        ],
        [
          t('Switching to a new page at midnight'),
          t(
            'In the builder, under Share, choose Start a Draft. Edit it, share its private link, and publish it now or at a set time. Changes that you make to the live page meanwhile stay.',
          ),
        ],
        [
          t('Changing the order of links'),
          t(
            'Drag a link by the handle on its left. With a keyboard, move to the handle, press Space, use the arrow keys, and press Space again. A link that you drop inside a group joins it.',
          ),
        ],
        [
          t('I deleted a link by mistake'),
          t(
            'Choose Undo in the message that appears. The link returns to its place, with its clicks. F8 moves the keyboard to that message. Later on, restore an earlier version from History.',
          ),
        ],
        [
          t('Having more than one page'),
          rich(
            'Choose New Page in {myPages}, and start empty or from a copy. An account can have {max, number}. Switch between them at the top of the screen, or open each in its own tab.',
            { myPages: <Link to={SCREENS.pages}>{t('My Pages')}</Link>, max: LIMITS.pages },
          ),
        ],
        [
          t('Working with other people'),
          rich(
            'Invite them from {team}, so that nobody has to share a password. An owner can do everything, an editor can edit and publish, and an analyst can only see statistics and history. An invitation works once, within {days, plural, one {# day} other {# days}}.',
            { team: <Link to={SCREENS.team}>{t('Team')}</Link>, days: INVITATION_DAYS },
          ),
        ],
        [
          t('Two of us changed the same thing'),
          t(
            "You see each other's changes as they are saved. If one touches a field that you are editing, you keep what you typed and choose which version stays. History shows who changed what.",
          ),
        ],
        [
          t('My own visits are not counted'),
          t(
            'That is on purpose. Bots never count, and neither do you or your team while signed in. To see a count arrive, open your page in a private window.',
          ),
        ],
        [
          t('What the numbers mean'),
          t('On the Analytics screen, the mark beside each figure explains how it is counted.'),
        ],
        [
          t('Which title works better'),
          t(
            'In Analytics, open A/B Tests and choose Start a Test. Half of your visitors see another title, picture or position, and the result says when one is clearly better.',
          ),
        ],
        [
          t('Sending figures to a client'),
          t(
            'In Analytics, choose a period and tap any rows to filter by, then choose Report. Print it, or share a link that you can revoke.',
          ),
        ],
        [
          t('I forgot my password'),
          rich('Choose "Forgot password?" when you {signIn}.', {
            signIn: <Link to={SCREENS.auth}>{t('sign in')}</Link>,
          }),
        ],
        [t('Anything else'), rich('Ask {operator}.', { operator: <Operator /> })],
      ]}
    />
  );
}

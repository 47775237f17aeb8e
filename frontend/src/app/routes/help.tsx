import { Link } from 'react-router-dom';
import { SCREENS } from '../../../../domain/api/screens';
import { Article } from '../../features/site/article';
import { Operator } from '../../features/site/operator';

export default function Help() {
  return (
    <Article
      title="Help"
      sections={{
        'Making your page': (
          <>
            Open the <Link to={SCREENS.builder}>builder</Link>, add a link, choose a theme and switch the page to live.
            Edits are saved as you make them, apart from individual colors, which wait for Save Changes.
          </>
        ),
        'My page says "Profile not found"': 'A new page is a draft. Its address works as soon as you publish it.',
        'Moving in from Linktree or LinkStack':
          'Choose Import Links in Smart Links. You see what would be added before anything changes, and your own links stay.',
        'Changing the order of links':
          'Drag a link by the handle on its left. With a keyboard, move to the handle, press Space, use the arrow keys, and press Space again.',
        'I deleted a link by mistake':
          'Choose Undo in the message that appears. The link returns to its place, with its clicks. F8 moves the keyboard to that message. Later on, restore an earlier version from History.',
        'My own visits are not counted':
          'That is on purpose. Bots never count, and neither do you while you are signed in. To see a count arrive, open your page in a private window.',
        'What the numbers mean': 'On the Analytics screen, the mark beside each figure explains how it is counted.',
        'I forgot my password': (
          <>
            Choose "Forgot password?" when you <Link to={SCREENS.auth}>sign in</Link>.
          </>
        ),
        'Anything else': (
          <>
            Ask <Operator />.
          </>
        ),
      }}
    />
  );
}

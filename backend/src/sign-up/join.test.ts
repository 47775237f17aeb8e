import { Settings } from '../platform/settings';
import { InvitedSignUp } from './join';

test('on a closed site, an invitation makes no account unless the operator allows it', async () => {
  const signUp = new InvitedSignUp(undefined, undefined, undefined, new Settings({ SIGNUPS: 'closed' }));
  const join = signUp.join('token', { email: 'theo@example.com', password: 'correct horse' }, 'en');
  await expect(join).rejects.toThrow('This site does not take sign-ups');
});

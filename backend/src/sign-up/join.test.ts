import { Settings } from '../platform/settings';
import { Join, JoinHandler } from './join';

test('on a closed site, an invitation makes no account unless the operator allows it', async () => {
  const handler = new JoinHandler(undefined, undefined, undefined, new Settings({ SIGNUPS: 'closed' }));
  const join = new Join('token', { email: 'theo@example.com', password: 'correct horse' }, 'en');
  await expect(handler.execute(join)).rejects.toThrow('This site does not take sign-ups');
});

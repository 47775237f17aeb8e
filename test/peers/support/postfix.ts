import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@test/support/server';

const SERVICES = `cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
anvil unix - - n - 1 anvil
error unix - - n - - error
virtual unix - n n - - virtual
postlog unix-dgram n - n - 1 postlogd
`;
const NOBODY = 65534;

/** A strict Postfix on loopback with mailboxes at fans.test. It has no SMTP client, so nothing can leave it. */
export async function startPostfix(names) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'linkfold-test-')), await freePort()];
  const postfix = (...args) =>
    execFileSync('/usr/sbin/postfix', ['-c', join(folder, 'etc'), ...args], { stdio: 'ignore' });
  for (const name of ['etc', 'queue', 'mail']) mkdirSync(join(folder, name));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'mail'), 0o777);

  function configure(putOff = 'nobody') {
    const settings = {
      compatibility_level: 3.6,
      queue_directory: `${folder}/queue`,
      data_directory: `${folder}/data`,
      maillog_file_prefixes: folder,
      maillog_file: `${folder}/log`,
      myhostname: 'mx.fans.test',
      inet_protocols: 'ipv4',
      mydestination: '',
      alias_maps: '',
      default_transport: 'error',
      smtpd_peername_lookup: 'no',
      smtpd_helo_required: 'yes',
      smtpd_helo_restrictions: 'reject_invalid_helo_hostname, reject_non_fqdn_helo_hostname',
      smtpd_data_restrictions: 'reject_unauth_pipelining',
      smtpd_recipient_restrictions: `check_recipient_access inline:{{${putOff}@fans.test = 450 4.2.0 Greylisted}}`,
      strict_rfc821_envelopes: 'yes',
      strict_7bit_headers: 'yes',
      virtual_mailbox_domains: 'fans.test',
      virtual_mailbox_base: `${folder}/mail`,
      virtual_mailbox_maps: `inline:{${names.map((name) => `${name}@fans.test=${name}/`).join(', ')}}`,
      virtual_uid_maps: `static:${NOBODY}`,
      virtual_gid_maps: `static:${NOBODY}`,
    };
    const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}\n`);
    writeFileSync(join(folder, 'etc/main.cf'), lines.join(''));
  }
  configure();
  writeFileSync(join(folder, 'etc/master.cf'), `127.0.0.1:${port} inet n - n - - smtpd\n${SERVICES}`);
  postfix('start');

  return {
    url: `smtp://127.0.0.1:${port}`,
    log: () => readFileSync(join(folder, 'log'), 'utf8'),
    /** The files of the mails that were delivered to a name. */
    mailbox(name) {
      const box = join(folder, 'mail', name, 'new');
      return existsSync(box) ? readdirSync(box).map((file) => join(box, file)) : [];
    },
    /** Answers 450 for one name, or for none. */
    putOff(name = undefined) {
      postfix('stop');
      configure(name);
      postfix('start');
    },
    stop() {
      postfix('stop');
      rmSync(folder, { recursive: true });
    },
  };
}

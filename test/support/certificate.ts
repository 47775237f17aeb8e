import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A self-signed certificate for `host`, as files and as Node's TLS options. */
export function makeCertificate(host = 'localhost') {
  const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
  const [keyFile, certFile] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  const subject = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  const files = ['-keyout', keyFile, '-out', certFile];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...files, ...subject], { stdio: 'ignore' });
  return {
    keyFile,
    certFile,
    tls: { key: readFileSync(keyFile), cert: readFileSync(certFile) },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

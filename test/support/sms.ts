import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually } from './wait';

const SID = 'AC0123456789abcdef0123456789abcdef';

/** Twilio's Messages endpoint on loopback. It keeps what it is asked to send. */
export async function startSms() {
  const sent = [];
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const isRight =
      `${request.method} ${request.url}` === `POST /2010-04-01/Accounts/${SID}/Messages.json` &&
      request.headers.authorization === `Basic ${btoa(`${SID}:s3cret`)}` &&
      request.headers['content-type'].startsWith('application/x-www-form-urlencoded') &&
      form.get('From') === '+12025550100';
    if (!isRight || sms.isRefusing) return response.writeHead(400).end('{"code":21211}');
    sent.push({ to: form.get('To'), text: form.get('Body') });
    response.writeHead(201).end('{"status":"queued"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sms = {
    isRefusing: false,
    sent,
    settings: {
      SMS_URL: `http://127.0.0.1:${server.address().port}`,
      SMS_ACCOUNT_SID: SID,
      SMS_AUTH_TOKEN: 's3cret',
      SMS_FROM: '+12025550100',
      SMS_COUNTRIES: 'us, DE',
    },
    async textAfter(phone, work) {
      const count = sent.length;
      await work();
      return eventually(() => sent.slice(count).find(({ to }) => to === phone) ?? assert.fail(`No text to ${phone}`));
    },
    close: () => server.close().closeAllConnections(),
  };
  return sms;
}

let numbers = 0;
/** From the range that is kept for fiction. */
export const newPhone = () => `+120255501${String(++numbers).padStart(2, '0')}`;

export const codeIn = (message) => /\b\d{6}\b/.exec(message.text)[0];

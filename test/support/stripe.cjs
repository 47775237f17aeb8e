// CommonJS, as the soak run uses it too.
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:http');
const { text } = require('node:stream/consumers');
const Stripe = require('stripe');

const STRIPE_KEY = 'rk_live_0123456789abcd';

const unexpanded = (session) => ({ ...session, payment_intent: session.payment_intent?.id ?? null });

/** As much of Stripe's API as Linkfold uses, for the real SDK to talk to. Keys that end alike share an account. */
async function startStripe() {
  const [sessions, endpoints] = [new Map(), new Map()];
  const refusal = (status, message) => [status, { error: { type: 'invalid_request_error', message } }];

  function answer(route, key, form, query) {
    if (stripe.isDown) return [500, { error: { type: 'api_error', message: 'Down' } }];
    if (!key || stripe.revoked.has(key)) return refusal(401, `Invalid API Key provided: ${key}`);
    if (/^GET (checkout\/sessions|payment_intents|charges)$/.test(route)) return [200, { object: 'list', data: [] }];
    const id = route.replace(/.*\//, '');
    if (route === 'POST webhook_endpoints') {
      if (key.includes('nohooks')) return refusal(403, 'The provided key does not have the required permissions');
      const endpoint = { id: `we_${randomUUID()}`, secret: `whsec_${randomUUID()}`, url: form.url, key };
      endpoints.set(endpoint.id, endpoint);
      return [200, endpoint];
    }
    if (route.startsWith('DELETE webhook_endpoints/')) return [200, { deleted: endpoints.delete(id) }];
    if (route === 'POST checkout/sessions') {
      if (stripe.refusal) return refusal(400, stripe.refusal);
      const session = newSession(form, key);
      sessions.set(session.id, session);
      return [200, session];
    }
    const session = sessions.get(/cs_[^/]+/.exec(route)?.[0]);
    if (session?.key.slice(-4) !== key.slice(-4)) return refusal(404, 'No such checkout.session');
    if (id === 'expire')
      return session.status === 'open'
        ? [200, Object.assign(session, { status: 'expired' })]
        : refusal(400, 'Not open');
    const isExpanded = [...query.values()].includes('payment_intent.latest_charge');
    return [200, isExpanded ? session : unexpanded(session)];
  }

  function newSession(form, key) {
    const id = `cs_${randomUUID()}`;
    return {
      ...{
        id,
        object: 'checkout.session',
        key,
        form,
        url: `${stripe.url}/pay/${id}`,
        client_reference_id: form.client_reference_id,
      },
      ...{ status: 'open', payment_status: 'unpaid', payment_intent: null, customer_details: null },
      amount_total: Number(form['line_items[0][price_data][unit_amount]']),
      currency: form['line_items[0][price_data][currency]'],
    };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, stripe.url);
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    if (!pathname.startsWith('/v1/')) return checkoutPage(request, response, form);
    const key = request.headers.authorization?.replace('Bearer ', '');
    const [status, body] = answer(`${request.method} ${pathname.slice(4)}`, key, form, searchParams);
    response
      .writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' })
      .end(JSON.stringify(body));
  });

  function checkoutPage({ method, url }, response, { email }) {
    const html =
      '<title>Pay</title><form method="post"><input name="email" aria-label="Email"><button>Pay</button></form>';
    if (method === 'GET') return response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    response.writeHead(303, { location: stripe.pay(stripe.sessionAt(url), email).form.success_url }).end();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stripe = {
    url: `http://127.0.0.1:${server.address().port}`,
    isDown: false,
    refusal: undefined,
    revoked: new Set(),
    endpoints,
    sessionAt: (url) => sessions.get(url.replace(/.*\//, '')),
    /** With `processing`, by a method that takes days. */
    pay(session, email, status = 'succeeded') {
      const latest_charge = { amount: session.amount_total, amount_refunded: 0 };
      return Object.assign(session, {
        status: 'complete',
        payment_status: status === 'succeeded' ? 'paid' : 'unpaid',
        payment_intent: { id: `pi_${session.id}`, status, latest_charge },
        customer_details: { email, name: '=Theo' },
        collected_information: session.form['shipping_address_collection[allowed_countries][0]'] && {
          shipping_details: {
            name: 'Theo',
            address: { line1: '1 Road', postal_code: '100', city: 'Tokyo', country: 'JP' },
          },
        },
      });
    },
    refund: (session, amount) => Object.assign(session.payment_intent.latest_charge, { amount_refunded: amount }),
    /** Sends an event about a session to a page's webhook, and gives the answer's status. */
    async notify(pageId, type, session, secret = undefined) {
      const endpoint = [...endpoints.values()].find(({ url }) => url.endsWith(pageId));
      const object = type.startsWith('checkout')
        ? unexpanded(session)
        : { ...session.payment_intent.latest_charge, payment_intent: session.payment_intent.id };
      const payload = JSON.stringify({ id: `evt_${randomUUID()}`, object: 'event', type, data: { object } }, null, 2);
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: secret ?? endpoint.secret });
      const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature };
      return (await fetch(endpoint.url, { method: 'POST', body: payload, headers })).status;
    },
    close: () => server.close().closeAllConnections(),
  };
  return stripe;
}

module.exports = { startStripe, STRIPE_KEY };

export const isChange = (request) =>
  request.method() !== 'GET' &&
  !/auth\/(resume|check-link)|site\/check|api\/import(?!.*apply=true)/.test(request.url());

/** Ways for the network between a page and the API to misbehave. */
export function network(page) {
  async function intercept(handle) {
    await page.route('**/api/**', handle);
    return { end: () => page.unroute('**/api/**', handle) };
  }
  const loseAnswer = (route) => route.fetch().then(() => route.abort());

  return {
    /** The next change arrives, and its answer does not. */
    loseOneAnswer() {
      let losses = 0;
      return intercept((route) => (isChange(route.request()) && losses++ === 0 ? loseAnswer(route) : route.fallback()));
    },

    /** Changes arrive, and nothing comes back. With `readsWork`, the app can still ask what happened. */
    loseEveryAnswer: ({ readsWork = false } = {}) =>
      intercept((route) =>
        isChange(route.request()) ? loseAnswer(route) : readsWork ? route.fallback() : route.abort(),
      ),

    /** Changes wait for `release`: either their answers do, or they never arrive. */
    async hold({ method = undefined, isDelivered = true } = {}) {
      let release, noteHeld;
      const released = new Promise((resolve) => (release = resolve));
      const held = new Promise((resolve) => (noteHeld = resolve));
      const { end } = await intercept(async (route) => {
        if (!isChange(route.request()) || (method && route.request().method() !== method)) return route.fallback();
        const response = isDelivered && (await route.fetch());
        noteHeld();
        await released;
        return response ? route.fulfill({ response }) : route.abort();
      });
      return { held, release, end };
    },
  };
}

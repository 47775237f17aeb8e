// A hit that is stored after its moment has been settled has its page settled afresh, so settling keeps its distance.

/** No page is settled closer to now than this. An older hit is late, and has the job look at its page. */
export const LEAST_MARGIN_MS = 60_000;
/** What the job leaves, beyond the projectors' lag. */
export const SETTLE_AFTER_MS = 5 * LEAST_MARGIN_MS;

// A block has no request class, as its kind's rules check its fields. The OpenAPI document lists them by kind.

/** Choose an `id`, such as a UUID, to make the request safe to repeat. */
export type NewBlock = Record<string, unknown>;

/**
 * Any fields of its kind. With `expected`, the values that you last read, a change that would overwrite any other is
 * refused with 409 `changed_meanwhile`.
 */
export type BlockUpdate = Record<string, unknown>;

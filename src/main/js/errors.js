/** A refusal by the server, or the failure to reach it. */
export class HakemError extends Error {
  /**
   * @param {number} status the HTTP status; 0 when there was no answer
   * @param {Record<string, any>} details the server's error object
   */
  constructor(status, details) {
    super(details.error ?? `HTTP ${status}`);
    this.name = new.target.name;
    this.status = status;
    this.details = details;
    /** @type {string} */
    this.code = details.code ?? 'unavailable';
    /** @type {string | undefined} the part of the request at fault */
    this.field = details.field;
    /** @type {string | undefined} the game's own reason for an illegal move */
    this.reason = details.reason;
    /** @type {number | undefined} seconds */
    this.retryAfter = details.retryAfter;
    /** @type {string | undefined} the idempotency key of a command whose retries ran out */
    this.key = undefined;
  }
}

export class InvalidRequest extends HakemError {}
export class Unauthenticated extends HakemError {}
export class Forbidden extends HakemError {}
export class NotFound extends HakemError {}
export class Conflict extends HakemError {}
export class IllegalMove extends HakemError {}
export class RateLimited extends HakemError {}
/** No answer, or a 502, 503 or 504: the command may or may not have been stored. */
export class Unavailable extends HakemError {}

/** @type {(status: number, details: Record<string, any>) => HakemError} */
export function refusal(status, details) {
  /** @type {Record<number, typeof HakemError>} */
  const kinds = { 401: Unauthenticated, 403: Forbidden, 404: NotFound, 409: Conflict, 429: RateLimited };
  if (details.code === 'illegal_move') return new IllegalMove(status, details);
  if ([400, 413, 422].includes(status)) return new InvalidRequest(status, details);
  if ([0, 502, 503, 504].includes(status)) return new Unavailable(status, details);
  return new (kinds[status] ?? HakemError)(status, details);
}

/** @type {(error: unknown) => error is HakemError} */
export const isTransient = (error) => error instanceof Unavailable || error instanceof RateLimited;
/** @type {(error: HakemError) => boolean} */
export const endsSession = (error) => error.code === 'unauthenticated' || error.code === 'banned';

/** A refusal by the server, or a failure to reach it. */
export class TesseraError extends Error {
  /**
   * @param {string} code stable, for programs
   * @param {string} detail names the cause, for people
   * @param {{ retryable?: boolean, status?: number, cause?: unknown }} [more]
   */
  constructor(code, detail, { retryable = false, status = 0, cause } = {}) {
    super(detail, cause === undefined ? {} : { cause });
    this.name = "TesseraError";
    this.code = code;
    this.detail = detail;
    /** Nothing was applied, and the same thing may succeed later. */
    this.retryable = retryable;
    /** The HTTP status, or 0 where there was none. */
    this.status = status;
  }
}

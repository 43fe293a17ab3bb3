package dev.tessera.client;

/** A request was refused, and nothing of it was applied. */
public final class RefusedException extends TesseraException {
    private static final long serialVersionUID = 1;

    private final boolean retryable;

    RefusedException(String code, String detail, boolean retryable) {
        super(code, detail);
        this.retryable = retryable;
    }

    /** Whether the cause will pass, so that the same thing may succeed as a new request. */
    public boolean retryable() {
        return retryable;
    }
}

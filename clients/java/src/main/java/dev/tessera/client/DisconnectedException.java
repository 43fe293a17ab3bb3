package dev.tessera.client;

/**
 * No answer came, so what was asked may or may not have been applied. The code is that of the server's goodbye, or
 * {@code closed} (by this client), {@code unreachable}, {@code timed_out}, {@code interrupted} or {@code outcome_unknown} (the gateway got no answer from a service).
 */
public final class DisconnectedException extends TesseraException {
    private static final long serialVersionUID = 1;

    static final String UNREACHABLE = "unreachable";

    DisconnectedException(String code, String detail) {
        super(code, detail);
    }

    /** Keeps the current thread's interrupt flag set for its owner. */
    static DisconnectedException interrupted() {
        Thread.currentThread().interrupt();
        return new DisconnectedException("interrupted", "The thread was interrupted while it waited for the server");
    }
}

package dev.tessera.gateway.connection;

/** A client sent something that is no message. The text is for that client. */
final class BadMessageException extends Exception {
    private static final long serialVersionUID = 1;

    BadMessageException(String detail) {
        super(detail, null, false, false);
    }
}

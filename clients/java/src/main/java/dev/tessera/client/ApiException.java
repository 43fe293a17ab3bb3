package dev.tessera.client;

/** The REST API answered with an error. */
public final class ApiException extends TesseraException {
    private static final long serialVersionUID = 1;

    private final int status;

    ApiException(int status, String code, String detail) {
        super(code, detail);
        this.status = status;
    }

    /** The HTTP status. */
    public int status() {
        return status;
    }
}

package dev.tessera.client;

/** Any failure that the SDK reports. Programs go by the stable code, and people by the detail. */
public abstract sealed class TesseraException extends RuntimeException
        permits ApiException, DisconnectedException, RefusedException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final String detail;

    TesseraException(String code, String detail) {
        super(code + ": " + detail);
        this.code = code;
        this.detail = detail;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }
}

package dev.tessera.protocol.goods;

/** Goods that cannot be named or moved as asked. It is no failure, so it has no stack trace. */
public final class BadGoodsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final String detail;

    BadGoodsException(String code, String detail) {
        super(detail, null, false, false);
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

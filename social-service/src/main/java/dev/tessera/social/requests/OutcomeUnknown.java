package dev.tessera.social.requests;

/** A request's commit may have applied, or has and its deeds are on their way. The gateway will ask again. */
final class OutcomeUnknown extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutcomeUnknown() {
        super("The outcome of the request's commit is not known yet", null, false, false);
    }
}

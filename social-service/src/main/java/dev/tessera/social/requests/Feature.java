package dev.tessera.social.requests;

/** Answers some of players' requests. */
public interface Feature {
    void register(HandlerTable requests);
}

package dev.tessera.social.requests;

import dev.tessera.protocol.state.Deed;

/** A feature that carries out deeds. It is shown each one once, in a transaction, and ignores those of other features. */
public interface DeedKeeper {
    /** @param key the same for all deeds of one commit, and no other */
    void keep(int realm, String key, Deed deed, long atMillis);
}

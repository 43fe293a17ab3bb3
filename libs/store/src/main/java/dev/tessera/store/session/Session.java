package dev.tessera.store.session;

/**
 * One stay of a character in the world.
 *
 * @param number higher for each login
 * @param connection higher for each login and each resume
 */
public record Session(int realm, long character, String name, long number, long connection, String resumeToken) {
    /** Leaves out the token, which is a credential. */
    @Override
    public String toString() {
        return "session " + number + " of character " + character;
    }
}

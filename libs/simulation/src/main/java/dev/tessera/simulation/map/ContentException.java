package dev.tessera.simulation.map;

/** A game's files cannot be used. The message is for their author, and names the file and the cause. */
public final class ContentException extends RuntimeException {
    public ContentException(String message) {
        super(message);
    }

    public ContentException(String message, Throwable cause) {
        super(message, cause);
    }
}

package dev.tessera.infra.stores;

import dev.tessera.infra.process.Child;
import java.util.Map;

/** A store that runs as a child process, on loopback, with its files in the data folder. */
interface LocalStore {
    /** Unpacks and initialises what is missing, and returns the process, not yet started. */
    Child prepare();

    /** The variables that lead a service to it. */
    Map<String, String> settings();

    boolean isReady();
}

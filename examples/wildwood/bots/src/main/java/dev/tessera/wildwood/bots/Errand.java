package dev.tessera.wildwood.bots;

/** Something that keeps a bot busy for a while, on one map. */
interface Errand {
    /** Acts for one tick, and returns whether there is more to do. */
    boolean step();
}

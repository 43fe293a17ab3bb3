package dev.tessera.infra.chaos.audit;

import java.util.Locale;

/** The ways in which a run can fail. Each is a count in the report. */
public enum Breach {
    /** A confirmed commit is missing. */
    LOST,
    /** A commit applied, or a source paid, more than once. */
    DUPLICATED,
    /** A connection or a session ended, and no fault of its own gateway or link explains that. */
    DISCONNECTS,
    REFUSED_BUT_APPLIED,
    WRONG_LEGS,
    /** A commit that no bot asked for. */
    UNASKED,
    WRONG_BALANCES,
    /** Of an asset, what is held is not what was created less what was destroyed. */
    WRONG_SUPPLIES,
    SEQUENCE_GAPS,
    /** A cell stored an entity that it does not own. */
    TWO_OWNERS,
    /** Redis took a cell's write under an older fence than one before. */
    STALE_WRITES,
    /** A process ended without being told to. */
    CRASHES,
    /** Play did not go on, a request got no answer, or the outbox did not drain. */
    NOT_CONVERGED,
    /** A gap or a rewind was too long, or the load too light. These depend on the machine. */
    MISSED_BARS;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

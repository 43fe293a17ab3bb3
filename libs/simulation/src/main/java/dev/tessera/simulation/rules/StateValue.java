package dev.tessera.simulation.rules;

/**
 * A state record, encoded when it is set: a record that cannot be encoded then fails its handler, not a checkpoint.
 *
 * @param json as an object
 * @param fields as the array that snapshots carry; empty if nobody sees it
 * @param unknownFields an object of stored fields that this version of the game lacks, kept for one that has them
 */
public record StateValue(StateType type, Record value, String json, String fields, String unknownFields) {
    static final String NO_FIELDS = "{}";

    /** The JSON to store. */
    public String stored() {
        if (unknownFields.equals(NO_FIELDS) || json.equals(NO_FIELDS)) {
            return unknownFields.equals(NO_FIELDS) ? json : unknownFields;
        }
        return json.substring(0, json.length() - 1) + "," + unknownFields.substring(1);
    }

    public boolean hasUnknownFields() {
        return !unknownFields.equals(NO_FIELDS);
    }
}

package dev.tessera.simulation.rules;

import dev.tessera.game.Social;

/** How clients and stored data name a game's records. */
public final class RecordNames {
    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            String simple = type.getSimpleName();
            String prefix = isSocial(type) ? "social." : "";
            return prefix + Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        }
    };

    private RecordNames() {}

    public static String of(Class<?> type) {
        return NAMES.get(type);
    }

    /** Whether the record is one of the platform's own. */
    public static boolean isSocial(Class<?> type) {
        return type.getEnclosingClass() == Social.class;
    }
}

package dev.tessera.simulation.rules;

/** How clients and stored data name a game's records. */
public final class RecordNames {
    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            String simple = type.getSimpleName();
            return Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        }
    };

    private RecordNames() {}

    public static String of(Class<?> type) {
        return NAMES.get(type);
    }
}

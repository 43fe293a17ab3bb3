package dev.tessera.infra.bots;

import java.util.List;
import java.util.random.RandomGenerator;

/** Makes up names for characters. */
final class Names {
    private static final List<String> STARTS = List.of(
            "Al", "Ar", "Bel", "Bran", "Cal", "Cor", "Dar", "Del", "El", "Em", "Fael", "Fen", "Gal", "Gwen", "Hal",
            "Il", "Is", "Jor", "Kael", "Kes", "Lir", "Lor", "Mar", "Mer", "Nel", "Nim", "Or", "Per", "Quil", "Ren",
            "Ros", "Sel", "Syl", "Tam", "Thal", "Ul", "Val", "Ver", "Wil", "Yor");
    private static final List<String> MIDDLES =
            List.of("and", "ar", "ath", "av", "el", "em", "en", "er", "id", "il", "im", "in", "ol", "or", "ov", "und");
    private static final List<String> ENDS = List.of(
            "a", "an", "ara", "as", "eth", "ia", "ian", "ic", "iel", "in", "ion", "is", "o", "on", "ora", "wen", "wick",
            "wyn", "yn", "ys");

    /** Short names sound best but are few, so they grow by a syllable after this many that were taken. */
    private static final int TRIES_PER_LENGTH = 3;

    private Names() {}

    static String next(RandomGenerator random, int takenSoFar) {
        var name = new StringBuilder(pick(STARTS, random));
        for (int i = random.nextInt(2) + takenSoFar / TRIES_PER_LENGTH; i > 0; i--) {
            name.append(pick(MIDDLES, random));
        }
        return name.append(pick(ENDS, random)).toString();
    }

    private static String pick(List<String> parts, RandomGenerator random) {
        return parts.get(random.nextInt(parts.size()));
    }
}

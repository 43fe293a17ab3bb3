package dev.tessera.protocol;

import java.util.regex.Pattern;

/** The limits on what a commit may move. */
public final class Amounts {
    /** The largest balance and the largest leg: JavaScript and Lua hold it exactly. */
    public static final long MAX = (1L << 53) - 1;

    public static final int MAX_LEGS = 64;

    public static final String AMOUNT_RULE = "An amount is a whole number from 1 to " + MAX + ".";
    public static final String ASSET_RULE =
            "An asset's name has 1 to 64 letters, digits, dots, dashes and underscores.";

    private static final Pattern ASSET = Pattern.compile("[\\p{L}\\p{N}_.-]{1,64}");

    private Amounts() {}

    public static boolean isAsset(String name) {
        return ASSET.matcher(name).matches();
    }
}

package dev.tessera.protocol.goods;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.state.Leg;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a leg moves and a holder counts: {@code type[#id][@container]}.
 *
 * @param item a unique item's id; 0 for a stack or a currency
 */
public record Slot(String type, long item, String container) {
    /** Where everything arrives. It is left out of a slot's text. */
    public static final String BAG = "bag";

    private static final Pattern TEXT = Pattern.compile("([^#@]+)(?:#([1-9][0-9]{0,15}))?(?:@([^#@]+))?");

    public static Slot inBag(String type) {
        return new Slot(type, 0, BAG);
    }

    /** Empty for any text that {@link #toString} cannot have written. */
    public static Optional<Slot> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Slot slot = new Slot(
                parts.group(1),
                parts.group(2) == null ? 0 : Long.parseLong(parts.group(2)),
                Objects.requireNonNullElse(parts.group(3), BAG));
        return Optional.of(slot)
                .filter(it -> Amounts.isAsset(it.type) && Amounts.isAsset(it.container))
                .filter(it -> it.toString().equals(text));
    }

    /** For what is stored: a name that cannot be parsed is shown as it is. */
    public static Slot of(String text) {
        return parse(text).orElseGet(() -> inBag(text));
    }

    public boolean isUnique() {
        return item != 0;
    }

    public Slot in(String other) {
        return new Slot(type, item, other);
    }

    public Leg leg(long holder, long amount) {
        return Leg.newBuilder()
                .setHolder(holder)
                .setAsset(toString())
                .setAmount(amount)
                .build();
    }

    @Override
    public String toString() {
        return type + (isUnique() ? "#" + item : "") + (container.equals(BAG) ? "" : "@" + container);
    }
}

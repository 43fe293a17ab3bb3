package dev.tessera.gateway.restrictions;

import dev.tessera.protocol.controls.AddressBan;
import dev.tessera.store.controls.AddressRange;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds an address's ban with one look-up for each length of range in use. Immutable. */
final class BannedRanges {
    private final Map<AddressRange, AddressBan> bans = new HashMap<>();
    private final int[] lengths;

    BannedRanges(List<AddressBan> all) {
        all.forEach(ban -> AddressRange.parse(ban.getRange()).ifPresent(range -> bans.put(range, ban)));
        lengths = bans.keySet().stream().mapToInt(AddressRange::bits).distinct().toArray();
    }

    /** Of several, the one that lasts longest. */
    Optional<AddressBan> find(InetAddress address, long nowMillis) {
        return Arrays.stream(lengths)
                .mapToObj(bits -> bans.get(AddressRange.around(address, bits)))
                .filter(ban -> ban != null && endOf(ban) > nowMillis)
                .max(Comparator.comparingLong(BannedRanges::endOf));
    }

    private static long endOf(AddressBan ban) {
        return ban.getUntil() == 0 ? Long.MAX_VALUE : ban.getUntil();
    }
}

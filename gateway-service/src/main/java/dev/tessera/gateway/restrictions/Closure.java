package dev.tessera.gateway.restrictions;

import dev.tessera.gateway.connection.Farewell;
import dev.tessera.protocol.controls.Maintenance;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.store.controls.AddressRange;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;

/** A maintenance, with its allow-list ready to be asked. */
record Closure(Maintenance maintenance, Set<Long> characters, List<AddressRange> addresses) {
    static Closure of(Maintenance maintenance) {
        return new Closure(
                maintenance,
                Set.copyOf(maintenance.getAllowedCharactersList()),
                maintenance.getAllowedAddressesList().stream()
                        .flatMap(text -> AddressRange.parse(text).stream())
                        .toList());
    }

    static boolean covers(int setForRealm, int realm) {
        return setForRealm == 0 || setForRealm == realm;
    }

    boolean shutsOut(int realm, long character, InetAddress address, long nowMillis) {
        return covers(maintenance.getRealm(), realm)
                && maintenance.getStartsAt() <= nowMillis
                && !characters.contains(character)
                && addresses.stream().noneMatch(range -> range.contains(address));
    }

    Goodbye goodbye() {
        return Farewell.MAINTENANCE.because(
                ("The game is closed for maintenance. " + maintenance.getMessage()).strip());
    }
}

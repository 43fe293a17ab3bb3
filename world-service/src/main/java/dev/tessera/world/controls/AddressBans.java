package dev.tessera.world.controls;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.AddressBan;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.store.controls.AddressRange;
import java.net.Inet6Address;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Bans of addresses, from all realms. Each change returns whether the gateways can know of it yet. Blocking; thread-safe. */
@Component
public record AddressBans(ControlBook book) {
    private static final int MAX_BANS = 5000;

    /** A wider range is a slip of the finger, which would shut out a large part of all players. */
    private static final int MIN_IPV4_BITS = 8;

    private static final int MIN_IPV6_BITS = 16;

    public static AddressRange range(String text) {
        return AddressRange.parse(text)
                .orElseThrow(() -> new Problem(
                        HttpStatus.BAD_REQUEST,
                        "bad_address",
                        "An address is written like 192.0.2.7 or 2001:db8::7, and a range like 192.0.2.0/24."));
    }

    /** Oldest first. */
    public List<AddressBan> all() {
        return book.stored().getAddressBansList().stream()
                .filter(book::isInForce)
                .toList();
    }

    /** Replaces a ban of the same range. */
    public boolean ban(AddressBan ban) {
        AddressRange range = range(ban.getRange());
        int fewestBits = range.first() instanceof Inet6Address ? MIN_IPV6_BITS : MIN_IPV4_BITS;
        if (range.bits() < fewestBits) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "bad_address", "A range wider than /" + fewestBits + " cannot be banned.");
        }
        return book.change(controls -> {
            remove(controls, range);
            if (controls.getAddressBansCount() >= MAX_BANS) {
                throw new Problem(HttpStatus.CONFLICT, "too_many", "At most " + MAX_BANS + " ranges can be banned.");
            }
            controls.addAddressBans(ban.toBuilder().setRange(range.toString()));
        });
    }

    public boolean lift(AddressRange range) {
        return book.change(controls -> {
            if (!remove(controls, range)) {
                throw new Problem(HttpStatus.NOT_FOUND, "not_banned", "No ban is of exactly " + range + ".");
            }
        });
    }

    private static boolean remove(Controls.Builder controls, AddressRange range) {
        int at = controls.getAddressBansList().stream()
                .map(AddressBan::getRange)
                .toList()
                .indexOf(range.toString());
        if (at >= 0) {
            controls.removeAddressBans(at);
        }
        return at >= 0;
    }
}

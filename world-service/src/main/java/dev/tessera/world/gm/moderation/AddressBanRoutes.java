package dev.tessera.world.gm.moderation;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.AddressBan;
import dev.tessera.store.controls.AddressRange;
import dev.tessera.world.controls.AddressBans;
import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.moderation.Moments;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.InetAddress;
import java.time.Clock;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/address-bans")
@Tag(name = "Sanctions")
final class AddressBanRoutes {
    record AddressBanOrder(
            @Required
            @Schema(
                    description = "An IPv4 or IPv6 address, or a CIDR range no wider than /8 or /16",
                    example = "192.0.2.0/24")
            @Nullable
            String range,

            @Required @Schema(description = "Those who are refused are told") @Nullable
            String reason,

            @Schema(description = Fields.SECONDS, minimum = "1") @Nullable
            Long seconds) {}

    record BannedRange(
            String range,

            @Schema(description = "Empty if it is permanent")
            String until,

            String by,
            String reason,
            String at) {
        static BannedRange of(AddressBan ban) {
            return new BannedRange(
                    ban.getRange(),
                    Moments.text(ban.getUntil()),
                    ban.getSet().getBy(),
                    ban.getSet().getReason(),
                    Moments.text(ban.getSet().getAt()));
        }
    }

    record LiftedRange(String range) {}

    private final AddressBans bans;
    private final Clock clock;

    AddressBanRoutes(AddressBans bans, Clock clock) {
        this.bans = bans;
        this.clock = clock;
    }

    @GetMapping
    @Needs(role = Role.GM)
    @Operation(summary = "List the address bans that are in force, by range")
    Page<BannedRange> list(
            @Parameter(description = "Only those that hold this address") @RequestParam(defaultValue = "")
                    String address,
            Paging paging) {
        InetAddress wanted =
                address.isEmpty() ? null : AddressBans.range(address).first();
        return paging.page(
                bans.all().stream()
                        .filter(ban -> ban.getRange().compareTo(paging.after()) > 0)
                        .filter(ban -> wanted == null
                                || AddressBans.range(ban.getRange()).contains(wanted))
                        .sorted(Comparator.comparing(AddressBan::getRange))
                        .limit(paging.fetch())
                        .map(BannedRange::of)
                        .toList(),
                BannedRange::range);
    }

    @PostMapping
    @Needs(role = Role.GM, action = "address.ban", target = "range")
    @Operation(
            summary = "Ban an address or a range from the public port",
            description =
                    "Its REST requests and handshakes get 403 `address_banned`, and its sockets the goodbye `banned`. It replaces a ban of the same range."
                            + Fields.LATE)
    ResponseEntity<BannedRange> ban(Actor actor, @RequestBody AddressBanOrder body) {
        AddressBan ban = AddressBan.newBuilder()
                .setRange(AddressBans.range(Problem.required(body.range(), "range"))
                        .toString())
                .setSet(Fields.setBy(actor, body.reason(), clock))
                .setUntil(Fields.until(body.seconds(), clock))
                .build();
        return Fields.answer(bans.ban(ban), BannedRange.of(ban));
    }

    @DeleteMapping
    @Needs(role = Role.GM, action = "address.unban", target = "range")
    @Operation(summary = "Lift the ban of exactly this range", description = "Refused with `not_banned`." + Fields.LATE)
    ResponseEntity<LiftedRange> lift(@RequestParam String range, @RequestParam String reason) {
        Reason.required(reason);
        AddressRange lifted = AddressBans.range(range);
        return Fields.answer(bans.lift(lifted), new LiftedRange(lifted.toString()));
    }
}

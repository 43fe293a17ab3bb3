package dev.tessera.world.gm.moderation;

import dev.tessera.node.http.Items;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.Maintenance;
import dev.tessera.world.controls.AddressBans;
import dev.tessera.world.controls.MaintenancePlans;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.moderation.Moments;
import dev.tessera.world.players.Roster;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/maintenance")
@Tag(name = "Live game")
final class MaintenanceRoutes {
    private static final long MAX_COUNTDOWN_SECONDS = Duration.ofDays(30).toSeconds();
    private static final int MAX_ALLOWED = 200;

    record MaintenanceOrder(
            @Required @Nullable String reason,

            @Schema(
                    description = "Until it begins; 0 for now. Leave it out to keep the start of the one that is set",
                    minimum = "0")
            @Nullable
            Long seconds,

            @Schema(description = "For players, such as when it should be over", maxLength = 500) @Nullable
            String message,

            @Schema(description = "The ids of characters who may stay and enter") @Nullable
            List<String> allowedCharacters,

            @Schema(description = "Addresses and CIDR ranges from which anyone may") @Nullable
            List<String> allowedAddresses,

            @Schema(hidden = true) @Nullable String realm) {}

    record MaintenanceState(
            @Schema(description = "Empty for all") String realm,

            @Schema(allowableValues = {"countdown", "closed"})
            String state,

            String startsAt,
            String message,
            List<String> allowedCharacters,
            List<String> allowedAddresses,
            String by,
            String reason,
            String at) {}

    private final MaintenancePlans plans;
    private final Clock clock;

    MaintenanceRoutes(MaintenancePlans plans, Clock clock) {
        this.plans = plans;
        this.clock = clock;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.ANY)
    @Operation(summary = "List the maintenance that is planned or under way in your realms")
    Items<MaintenanceState> list(Actor actor) {
        return new Items<>(plans.all().stream()
                .filter(plan -> plan.getRealm() == 0 || actor.hasRealm(plan.getRealm()))
                .map(this::show)
                .toList());
    }

    @PutMapping
    @Needs(role = Role.ADMIN, scope = Scope.REALM, action = "maintenance.set", target = "realm")
    @Operation(
            summary = "Count down to maintenance, or change the one that is set",
            description =
                    "Once it begins, all but the allow-list get the goodbye `maintenance`, and can neither enter nor resume. Answers with the list."
                            + Fields.LATE)
    ResponseEntity<Items<MaintenanceState>> set(
            Actor actor,
            @Parameter(description = Fields.REALM) @RequestParam(defaultValue = "") String realm,
            @RequestBody MaintenanceOrder body) {
        Long seconds = body.seconds();
        Maintenance plan = Maintenance.newBuilder()
                .setRealm(Fields.realm(realm, body.realm()))
                .setSet(Fields.setBy(actor, body.reason(), clock))
                .setStartsAt(
                        seconds == null ? 0 : clock.millis() + 1000 * Fields.seconds(seconds, 0, MAX_COUNTDOWN_SECONDS))
                .setMessage(Fields.message(body.message(), "message"))
                .addAllAllowedCharacters(allowed(body.allowedCharacters())
                        .map(MaintenanceRoutes::character)
                        .toList())
                .addAllAllowedAddresses(allowed(body.allowedAddresses())
                        .map(text -> AddressBans.range(text).toString())
                        .toList())
                .build();
        return Fields.answer(plans.plan(plan), list(actor));
    }

    @DeleteMapping
    @Needs(role = Role.ADMIN, scope = Scope.REALM, action = "maintenance.end", target = "realm")
    @Operation(
            summary = "Call a maintenance off, or end it",
            description = "Refused with `no_maintenance`. Answers with the list." + Fields.LATE)
    ResponseEntity<Items<MaintenanceState>> end(
            Actor actor,
            @Parameter(description = "Without it, the one for all realms") @RequestParam(defaultValue = "")
                    String realm) {
        return Fields.answer(plans.end(Fields.realm(realm, null)), list(actor));
    }

    private static Stream<String> allowed(@Nullable List<String> given) {
        if (given != null && given.size() > MAX_ALLOWED) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_allow_list",
                    "Allow at most " + MAX_ALLOWED + " characters, and as many ranges.");
        }
        return given == null ? Stream.of() : given.stream().map(String::valueOf).distinct();
    }

    private static long character(String id) {
        try {
            return Roster.parseId(id);
        } catch (Problem e) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_allow_list",
                    "\"allowedCharacters\" takes characters' ids, not their names.");
        }
    }

    private MaintenanceState show(Maintenance plan) {
        return new MaintenanceState(
                Fields.realmText(plan.getRealm()),
                plan.getStartsAt() > clock.millis() ? "countdown" : "closed",
                Moments.text(plan.getStartsAt()),
                plan.getMessage(),
                plan.getAllowedCharactersList().stream().map(String::valueOf).toList(),
                List.copyOf(plan.getAllowedAddressesList()),
                plan.getSet().getBy(),
                plan.getSet().getReason(),
                Moments.text(plan.getSet().getAt()));
    }
}

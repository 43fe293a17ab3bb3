package dev.tessera.world.gm.moderation;

import dev.tessera.node.http.Items;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.SwitchedOff;
import dev.tessera.world.controls.Switches;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.moderation.Moments;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/switches")
@Tag(name = "Live game")
final class SwitchRoutes {
    private static final Pattern REQUEST_NAME = Pattern.compile("[^\\s\\p{C}]{1,100}");
    private static final String ANSWER = " Answers with the list." + Fields.LATE;

    record SwitchOrder(
            @Required @Schema(description = "False turns it off") @Nullable
            Boolean on,

            @Required @Nullable String reason,

            @Schema(description = "Added to the refusal that players get", maxLength = 500) @Nullable
            String message,

            @Schema(hidden = true) @Nullable String realm) {}

    record SwitchState(
            @Schema(allowableValues = {"request", "trading", "mail", "rebalancing"})
            String feature,

            @Schema(description = "With `request`, its name")
            String request,

            @Schema(description = "Empty for all") String realm,
            String message,
            String by,
            String reason,
            String at) {
        static SwitchState of(SwitchedOff off) {
            return new SwitchState(
                    off.getFeature().name().toLowerCase(Locale.ROOT),
                    off.getRequest(),
                    Fields.realmText(off.getRealm()),
                    off.getMessage(),
                    off.getSet().getBy(),
                    off.getSet().getReason(),
                    Moments.text(off.getSet().getAt()));
        }
    }

    private final Switches switches;
    private final Clock clock;

    SwitchRoutes(Switches switches, Clock clock) {
        this.switches = switches;
        this.clock = clock;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.ANY)
    @Operation(summary = "List what is switched off in your realms")
    Items<SwitchState> list(Actor actor) {
        return new Items<>(switches.off().stream()
                .filter(off -> off.getRealm() == 0 || actor.hasRealm(off.getRealm()))
                .map(SwitchState::of)
                .toList());
    }

    @PutMapping("/{feature}")
    @Needs(role = Role.GM, scope = Scope.REALM, action = "switch.feature")
    @Operation(
            summary = "Turn trading, mail or rebalancing off or on",
            description =
                    "Players get `switched_off`, but can still read, and cancel a trade. Without rebalancing, world moves, splits and merges no cell of its own accord."
                            + ANSWER)
    ResponseEntity<Items<SwitchState>> feature(
            Actor actor,
            @Parameter(schema = @Schema(allowableValues = {"trading", "mail", "rebalancing"})) @PathVariable
                    String feature,
            @Parameter(description = Fields.REALM) @RequestParam(defaultValue = "") String realm,
            @RequestBody SwitchOrder body) {
        SwitchedOff.Feature known = switch (feature) {
            case "trading" -> SwitchedOff.Feature.TRADING;
            case "mail" -> SwitchedOff.Feature.MAIL;
            case "rebalancing" -> SwitchedOff.Feature.REBALANCING;
            default ->
                throw new Problem(
                        HttpStatus.NOT_FOUND,
                        "unknown_switch",
                        "The switches are trading, mail, rebalancing and requests/NAME.");
        };
        return turn(actor, SwitchedOff.newBuilder().setFeature(known), realm, body);
    }

    @PutMapping("/requests/{name}")
    @Needs(role = Role.GM, scope = Scope.REALM, action = "switch.request")
    @Operation(
            summary = "Turn one request off or on, by its exact name",
            description = "Players get `switched_off`. The name is not checked against the game's." + ANSWER)
    ResponseEntity<Items<SwitchState>> request(
            Actor actor,
            @PathVariable String name,
            @Parameter(description = Fields.REALM) @RequestParam(defaultValue = "") String realm,
            @RequestBody SwitchOrder body) {
        if (!REQUEST_NAME.matcher(name).matches()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "bad_name", "A request's name has 1 to 100 characters, and no spaces.");
        }
        return turn(
                actor,
                SwitchedOff.newBuilder().setFeature(SwitchedOff.Feature.REQUEST).setRequest(name),
                realm,
                body);
    }

    private ResponseEntity<Items<SwitchState>> turn(
            Actor actor, SwitchedOff.Builder which, String realm, SwitchOrder body) {
        boolean on = Problem.required(body.on(), "on");
        SwitchedOff off = which.setRealm(Fields.realm(realm, body.realm()))
                .setSet(Fields.setBy(actor, body.reason(), clock))
                .setMessage(Fields.message(body.message(), "message"))
                .build();
        return Fields.answer(on ? switches.turnOn(off) : switches.turnOff(off), list(actor));
    }
}

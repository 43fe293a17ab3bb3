package dev.tessera.world.gm;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Amounts;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.players.Grants;
import dev.tessera.world.players.Profiles;
import dev.tessera.world.players.Roster;
import dev.tessera.world.players.Teleports;
import dev.tessera.world.resident.Repair;
import dev.tessera.world.resident.Repairs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/admin/v1/players/{id}")
@Tag(name = "Players")
final class PlayerRoutes {
    private static final int MAX_KEY_LENGTH = 200;

    /** Amounts stay trees, so that 1.5 or "1" is refused rather than converted. */
    record Grant(
            @Nullable String reason,
            @Nullable Map<String, JsonNode> currencies,
            @Nullable Map<String, JsonNode> items) {}

    record Granted(String key, Map<String, Long> granted) {}

    record Teleport(
            @Nullable String map,
            @Nullable String space,
            @Nullable Double x,
            @Nullable Double y) {}

    record Teleported(String map, boolean arrived) {}

    record Repaired(boolean repaired, List<String> findings) {}

    private final Roster roster;
    private final Repairs repairs;
    private final Profiles profiles;
    private final Grants grants;
    private final Teleports teleports;

    PlayerRoutes(Roster roster, Repairs repairs, Profiles profiles, Grants grants, Teleports teleports) {
        this.roster = roster;
        this.repairs = repairs;
        this.profiles = profiles;
        this.grants = grants;
        this.teleports = teleports;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.PLAYER)
    @Operation(summary = "Show a character, online or not")
    Profiles.Profile profile(@PathVariable String id) {
        return profiles.of(Roster.parseId(id));
    }

    @PostMapping("/grants")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.grant")
    @Operation(summary = "Give currencies and items, once for each key")
    Granted grant(
            Actor actor,
            @PathVariable String id,
            @RequestHeader(name = "Idempotency-Key", defaultValue = "") String key,
            @RequestBody Grant body)
            throws InterruptedException {
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw bad(
                    "bad_key", "A grant needs the header Idempotency-Key, of 1 to " + MAX_KEY_LENGTH + " characters.");
        }
        String reason = Reason.required(body.reason());
        SortedMap<String, Long> assets = new TreeMap<>();
        addAmounts(assets, body.currencies());
        addAmounts(assets, body.items());
        if (assets.isEmpty() || assets.size() > Amounts.MAX_LEGS) {
            throw bad("bad_grant", "A grant names 1 to " + Amounts.MAX_LEGS + " currencies and items.");
        }
        long character = Roster.parseId(id);
        assets.forEach(actor::demandGrant);
        grants.grant(key, character, assets, reason);
        return new Granted(key, assets);
    }

    @PostMapping("/teleport")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.teleport")
    @Operation(
            summary = "Move a character, online or not",
            description = "Answers 202 if it has not arrived within 4 s. Refused with `unknown_map` or `blocked`.")
    ResponseEntity<Teleported> teleport(@PathVariable String id, @RequestBody Teleport body)
            throws InterruptedException {
        String map = Problem.required(body.map(), "map");
        long character = Roster.parseId(id);
        boolean arrived = teleports.teleport(character, map, body.space(), body.x(), body.y());
        return ResponseEntity.status(arrived ? HttpStatus.OK : HttpStatus.ACCEPTED)
                .body(new Teleported(map, arrived));
    }

    @PostMapping("/repair")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.repair")
    @Operation(
            summary = "Mend a damaged record from the archive",
            description = "Refused with `online` or `newer_format`.")
    Repaired repair(@PathVariable String id) {
        long character = Roster.parseId(id);
        Repair repair = repairs.repair(roster.find(character).realm(), character);
        String findings = String.join(" ", repair.findings());
        return switch (repair.outcome()) {
            case REPAIRED, SOUND -> new Repaired(repair.outcome() == Repair.Outcome.REPAIRED, repair.findings());
            case IN_WORLD -> throw new Problem(HttpStatus.CONFLICT, "online", findings);
            case NEWER_FORMAT -> throw new Problem(HttpStatus.CONFLICT, "newer_format", findings);
            case TRY_AGAIN -> throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", findings);
        };
    }

    private static void addAmounts(Map<String, Long> assets, @Nullable Map<String, JsonNode> given) {
        if (given == null) {
            return;
        }
        given.forEach((asset, amount) -> {
            if (!Amounts.isAsset(asset)) {
                throw bad("bad_asset", Amounts.ASSET_RULE);
            }
            if (!amount.isIntegralNumber()
                    || !amount.canConvertToLong()
                    || amount.longValue() < 1
                    || amount.longValue() > Amounts.MAX) {
                throw bad("bad_amount", "The amount of " + asset + " cannot be granted. " + Amounts.AMOUNT_RULE);
            }
            if (assets.put(asset, amount.longValue()) != null) {
                throw bad("bad_grant", asset + " is given both as a currency and as an item.");
            }
        });
    }

    private static Problem bad(String code, String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, code, detail);
    }
}

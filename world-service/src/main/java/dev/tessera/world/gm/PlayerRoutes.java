package dev.tessera.world.gm;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.world.players.Grants;
import dev.tessera.world.players.Profiles;
import dev.tessera.world.players.Roster;
import dev.tessera.world.players.Teleports;
import dev.tessera.world.resident.Repair;
import dev.tessera.world.resident.Repairs;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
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
final class PlayerRoutes {
    private static final Logger LOG = LoggerFactory.getLogger(PlayerRoutes.class);
    private static final int MAX_KEY_LENGTH = 200;
    private static final int MAX_REASON_LENGTH = 1000;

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
    Profiles.Profile profile(@PathVariable String id) {
        return profiles.of(character(id));
    }

    @PostMapping("/grants")
    Granted grant(
            @PathVariable String id,
            @RequestHeader(name = "Idempotency-Key", defaultValue = "") String key,
            @RequestBody Grant body)
            throws InterruptedException {
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw bad(
                    "bad_key", "A grant needs the header Idempotency-Key, of 1 to " + MAX_KEY_LENGTH + " characters.");
        }
        String reason = Problem.required(body.reason(), "reason");
        if (reason.isBlank() || reason.length() > MAX_REASON_LENGTH || reason.indexOf(0) >= 0) {
            throw bad("bad_reason", "The reason must be text of 1 to " + MAX_REASON_LENGTH + " characters.");
        }
        SortedMap<String, Long> assets = new TreeMap<>();
        addAmounts(assets, body.currencies());
        addAmounts(assets, body.items());
        if (assets.isEmpty() || assets.size() > Amounts.MAX_LEGS) {
            throw bad("bad_grant", "A grant names 1 to " + Amounts.MAX_LEGS + " currencies and items.");
        }
        long character = character(id);
        grants.grant(key, character, assets, reason);
        LOG.info("A game master's grant of {} to character {} is paid", assets, character);
        return new Granted(key, assets);
    }

    @PostMapping("/teleport")
    ResponseEntity<Teleported> teleport(@PathVariable String id, @RequestBody Teleport body)
            throws InterruptedException {
        String map = Problem.required(body.map(), "map");
        long character = character(id);
        boolean arrived = teleports.teleport(character, map, body.space(), body.x(), body.y());
        LOG.info("A game master sent character {} to {}", character, map);
        return ResponseEntity.status(arrived ? HttpStatus.OK : HttpStatus.ACCEPTED)
                .body(new Teleported(map, arrived));
    }

    @PostMapping("/repair")
    Repaired repair(@PathVariable String id) {
        long character = character(id);
        Repair repair = repairs.repair(roster.find(character).realm(), character);
        String findings = String.join(" ", repair.findings());
        LOG.info("A game master asked to repair character {}: {}", character, repair.outcome());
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

    private static long character(String id) {
        if (!id.matches("[0-9]{1,16}") || !Ids.isCharacter(Long.parseLong(id))) {
            throw new Problem(HttpStatus.NOT_FOUND, "unknown_player", "No character has that id.");
        }
        return Long.parseLong(id);
    }

    private static Problem bad(String code, String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, code, detail);
    }
}

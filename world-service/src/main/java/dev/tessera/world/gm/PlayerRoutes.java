package dev.tessera.world.gm;

import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.players.Profiles;
import dev.tessera.world.players.Roster;
import dev.tessera.world.players.Teleports;
import dev.tessera.world.resident.Repair;
import dev.tessera.world.resident.Repairs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players/{id}")
@Tag(name = "Players")
final class PlayerRoutes {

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
    private final Teleports teleports;

    PlayerRoutes(Roster roster, Repairs repairs, Profiles profiles, Teleports teleports) {
        this.roster = roster;
        this.repairs = repairs;
        this.profiles = profiles;
        this.teleports = teleports;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.PLAYER)
    @Operation(summary = "Show a character, online or not")
    Profiles.Profile profile(@PathVariable String id) {
        return profiles.of(Roster.parseId(id));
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
}

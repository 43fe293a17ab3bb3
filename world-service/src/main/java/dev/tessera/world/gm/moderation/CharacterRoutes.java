package dev.tessera.world.gm.moderation;

import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.moderation.AccountView;
import dev.tessera.world.moderation.Accounts;
import dev.tessera.world.players.Roster;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players/{id}")
@Tag(name = "Players")
final class CharacterRoutes {
    @Schema(description = "Both are empty if the character has not entered since Redis took it in")
    record LastAddress(
            String address,
            @Schema(description = "Of that login or resume") String at) {}

    private final Accounts accounts;

    CharacterRoutes(Accounts accounts) {
        this.accounts = accounts;
    }

    @GetMapping("/account")
    @Needs(role = Role.VIEWER, scope = Scope.PLAYER)
    @Operation(
            summary = "Show a character's account, with its characters, identities and sanctions",
            description = "It works for a deleted character too.")
    AccountView account(Actor actor, @PathVariable String id) {
        return accounts.show(accounts.ownerOf(Roster.parseId(id)), actor::hasRealm);
    }

    @GetMapping("/address")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.address")
    @Operation(summary = "Show the address from which a character last connected")
    LastAddress address(@PathVariable String id) {
        return accounts.lastVisit(Roster.parseId(id))
                .map(visit -> new LastAddress(visit.address(), visit.at().toString()))
                .orElse(new LastAddress("", ""));
    }

    @PostMapping("/restore")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.restore")
    @Operation(
            summary = "Bring back a deleted character before its purge",
            description =
                    "It has what it owned, but not its friends, party or guild. Refused with `not_deleted` or `too_many_characters`.")
    AccountView restore(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Reason.required(body.reason());
        return accounts.show(accounts.restore(Roster.parseId(id)), actor::hasRealm);
    }
}

package dev.tessera.world.gm.moderation;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.moderation.AccountView;
import dev.tessera.world.moderation.Accounts;
import dev.tessera.world.moderation.Effect;
import dev.tessera.world.moderation.Penalties;
import dev.tessera.world.players.Roster;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players/{id}")
@Tag(name = "Sanctions")
final class SanctionRoutes {
    static final String BAN =
            "Closes the account's sockets with the goodbye `banned`, and voids its tokens and tickets. It replaces a ban that is in force.";

    record Kicked(
            @Schema(description = "The character was in the world")
            boolean online) {}

    /** The name is write-only to keep it out of the audit log, from which no erasure could remove it. */
    record Rename(
            @Required @JsonProperty(access = JsonProperty.Access.WRITE_ONLY) @Nullable
            String name,

            @Required @Schema(description = "The player is told") @Nullable
            String reason) {}

    private final Accounts accounts;
    private final Penalties penalties;
    private final Clock clock;

    SanctionRoutes(Accounts accounts, Penalties penalties, Clock clock) {
        this.accounts = accounts;
        this.penalties = penalties;
        this.clock = clock;
    }

    @PostMapping("/kick")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.kick")
    @Operation(
            summary = "Remove a character from the world",
            description =
                    "The player gets the goodbye `kicked` with the reason, and cannot resume, but may enter again.")
    ResponseEntity<Kicked> kick(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Effect<Boolean> kick = penalties.kick(Roster.parseId(id), Fields.ruling(actor, body.reason()));
        return Fields.answer(kick.delivered(), new Kicked(kick.result()));
    }

    @PostMapping("/ban")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.ban")
    @Operation(
            summary = "Ban a character's account, for a time or permanently",
            description = BAN + Reach.WHOLE + Fields.LATE)
    ResponseEntity<AccountView> ban(Actor actor, @PathVariable String id, @RequestBody Fields.TimedSanction body) {
        Penalties.Ruling ruling = body.ruling(actor, clock);
        Effect<AccountFile> ban = penalties.ban(Reach.whole(actor, accounts.ownerOf(Roster.parseId(id))), ruling);
        return Fields.answer(ban.delivered(), show(actor, ban.result()));
    }

    @PostMapping("/unban")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.unban")
    @Operation(
            summary = "Lift the ban of a character's account",
            description = "Refused with `not_banned`." + Reach.WHOLE)
    AccountView unban(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Penalties.Ruling ruling = Fields.ruling(actor, body.reason());
        return show(actor, penalties.unban(Reach.whole(actor, accounts.ownerOf(Roster.parseId(id))), ruling));
    }

    @PostMapping("/mute")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.mute")
    @Operation(
            summary = "Stop a character's chat and letters, for a time or permanently",
            description = "It replaces a mute that is in force.")
    AccountView mute(Actor actor, @PathVariable String id, @RequestBody Fields.TimedSanction body) {
        return show(actor, penalties.mute(Roster.parseId(id), body.ruling(actor, clock)));
    }

    @PostMapping("/unmute")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.unmute")
    @Operation(summary = "End a character's mute")
    AccountView unmute(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        return show(actor, penalties.unmute(Roster.parseId(id), Fields.ruling(actor, body.reason())));
    }

    @PostMapping("/rename")
    @Needs(role = Role.SUPPORT, scope = Scope.PLAYER, action = "player.rename")
    @Operation(
            summary = "Rename a character",
            description =
                    "An online player gets the goodbye `renamed`, and enters again under the new name. Refused with `invalid_name` or `name_taken`."
                            + Fields.LATE)
    ResponseEntity<AccountView> rename(Actor actor, @PathVariable String id, @RequestBody Rename body) {
        Effect<AccountFile> rename = penalties.rename(
                Roster.parseId(id), Problem.required(body.name(), "name"), Fields.ruling(actor, body.reason()));
        return Fields.answer(rename.delivered(), show(actor, rename.result()));
    }

    private AccountView show(Actor actor, AccountFile account) {
        return accounts.show(account, actor::hasRealm);
    }
}

package dev.tessera.world.gm.moderation;

import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.NewPassword;
import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.moderation.AccountView;
import dev.tessera.world.moderation.Accounts;
import dev.tessera.world.moderation.Effect;
import dev.tessera.world.moderation.Exports;
import dev.tessera.world.moderation.Penalties;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/accounts/{id}")
@Tag(name = "Accounts")
final class AccountRoutes {
    record ResetPassword(
            String username,
            @Schema(description = "Shown only here") String password) {
        @Override
        public String toString() {
            return "a new password";
        }
    }

    record Erased(
            String id,

            @Schema(description = "The ids of the characters that went with it")
            List<String> characters) {}

    private final Accounts accounts;
    private final Penalties penalties;
    private final Exports exports;
    private final Clock clock;

    AccountRoutes(Accounts accounts, Penalties penalties, Exports exports, Clock clock) {
        this.accounts = accounts;
        this.penalties = penalties;
        this.exports = exports;
        this.clock = clock;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.ANY)
    @Operation(
            summary = "Show an account, with its characters, identities and sanctions",
            description = "Characters outside your realms are left out.")
    AccountView show(Actor actor, @PathVariable String id) {
        return accounts.show(Reach.some(actor, accounts.withId(id)), actor::hasRealm);
    }

    @PostMapping("/ban")
    @Needs(role = Role.GM, scope = Scope.ANY, action = "account.ban")
    @Operation(
            summary = "Ban an account, for a time or permanently",
            description = SanctionRoutes.BAN + Reach.WHOLE + Fields.LATE)
    ResponseEntity<AccountView> ban(Actor actor, @PathVariable String id, @RequestBody Fields.TimedSanction body) {
        Penalties.Ruling ruling = body.ruling(actor, clock);
        Effect<AccountFile> ban = penalties.ban(whole(actor, id), ruling);
        return Fields.answer(ban.delivered(), accounts.show(ban.result(), actor::hasRealm));
    }

    @PostMapping("/unban")
    @Needs(role = Role.GM, scope = Scope.ANY, action = "account.unban")
    @Operation(summary = "Lift an account's ban", description = "Refused with `not_banned`." + Reach.WHOLE)
    AccountView unban(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Penalties.Ruling ruling = Fields.ruling(actor, body.reason());
        return accounts.show(penalties.unban(whole(actor, id), ruling), actor::hasRealm);
    }

    @PostMapping("/password-reset")
    @Needs(role = Role.GM, scope = Scope.ANY, action = "account.reset-password")
    @Operation(
            summary = "Give an account a generated password, shown once",
            description =
                    "Ends its sessions and closes its sockets. Refused with `no_password`." + Reach.WHOLE + Fields.LATE)
    ResponseEntity<ResetPassword> resetPassword(
            Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Reason.required(body.reason());
        Effect<NewPassword> reset = accounts.resetPassword(whole(actor, id));
        return Fields.answer(
                reset.delivered(),
                new ResetPassword(reset.result().getUsername(), reset.result().getPassword()));
    }

    @GetMapping("/export")
    @Needs(role = Role.GM, scope = Scope.ANY, action = "account.export")
    @Operation(
            summary = "Download all that is held of an account, as one JSON file",
            description = "Answers 503 rather than leave a service's part out." + Reach.WHOLE)
    @ApiResponse(
            responseCode = "200",
            description = "The file",
            content = @Content(mediaType = MediaType.APPLICATION_JSON_VALUE, schema = @Schema(type = "object")))
    void export(Actor actor, @PathVariable String id, HttpServletResponse response) throws IOException {
        long account = whole(actor, id).getId();
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"account-" + account + ".json\"");
        exports.write(account, response.getOutputStream());
    }

    @PostMapping("/erase")
    @Needs(role = Role.ADMIN, scope = Scope.ANY, action = "account.erase")
    @Operation(
            summary = "Erase an account and purge its characters, for good",
            description = "What they own is destroyed. The ledger and the audit log keep their ids." + Reach.WHOLE
                    + Fields.LATE)
    ResponseEntity<Erased> erase(Actor actor, @PathVariable String id, @RequestBody Fields.Grounds body) {
        Reason.required(body.reason());
        Effect<AccountFile> erasure = accounts.erase(whole(actor, id));
        List<String> characters = erasure.result().getCharactersList().stream()
                .map(character -> Long.toString(character.getId()))
                .toList();
        return Fields.answer(
                erasure.delivered(), new Erased(Long.toString(erasure.result().getId()), characters));
    }

    private AccountFile whole(Actor actor, String id) {
        return Reach.whole(actor, accounts.withId(id));
    }
}

package dev.tessera.world.gm.staff;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Rights;
import dev.tessera.world.gm.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping("/admin/v1/staff")
@Tag(name = "Staff", description = "Game masters' accounts. Only for admins without limits.")
final class StaffRoutes {
    record NewMember(
            @Required @Nullable String username,

            @Schema(description = "12 to 256 characters; may be left out if there is a subject") @Nullable
            String password,

            @Schema(description = "Who this is at the OpenID provider") @Nullable
            String subject,

            @Required @Schema(allowableValues = {"viewer", "support", "gm", "admin"}) @Nullable
            String role,

            @Schema(description = "Empty for all") @Nullable List<String> realms,

            @Schema(implementation = Long.class, description = "Null for no limit") @Nullable
            JsonNode largestGrant) {}

    @Schema(description = "What is left out stays as it is")
    record MemberChange(
            @Nullable String password,

            @Schema(description = "Empty to remove it") @Nullable
            String subject,

            @Schema(allowableValues = {"viewer", "support", "gm", "admin"}) @Nullable
            String role,

            @Schema(description = "Empty for all") @Nullable List<String> realms,

            @Schema(implementation = Long.class, description = "Null for no limit")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            JsonNode largestGrant,

            @Nullable Boolean disabled) {}

    record Member(
            String username,
            Role role,
            List<String> realms,
            @Nullable Long largestGrant,
            boolean disabled,
            boolean hasPassword,
            String subject,
            Instant createdAt) {
        static Member of(Staff.Account account) {
            Rights rights = account.rights();
            return new Member(
                    account.username(),
                    rights.role(),
                    rights.realmIds(),
                    rights.largestGrant(),
                    account.disabled(),
                    account.passwordHash() != null,
                    account.subject(),
                    account.createdAt());
        }
    }

    private final Staff staff;
    private final Passwords passwords;

    StaffRoutes(Staff staff, Passwords passwords) {
        this.staff = staff;
        this.passwords = passwords;
    }

    @GetMapping
    @Needs(role = Role.ADMIN)
    @Operation(summary = "List game masters by username")
    Page<Member> list(Actor actor, Paging paging) {
        actor.demandNoLimits();
        return staff.list(paging).map(Member::of);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Needs(role = Role.ADMIN, action = "staff.create", target = "username")
    @Operation(
            summary = "Add a game master",
            description = "Refused with `taken`, `bad_name`, `bad_password` or `bad_role`.")
    Member create(Actor actor, @RequestBody NewMember body) {
        actor.demandNoLimits();
        return Member.of(staff.create(
                Problem.required(body.username(), "username"),
                Rights.parse(body.role(), body.realms(), body.largestGrant()),
                body.password() == null ? null : passwords.hashNew(body.password()),
                Objects.requireNonNullElse(body.subject(), "")));
    }

    @PatchMapping("/{username}")
    @Needs(role = Role.ADMIN, action = "staff.change")
    @Operation(
            summary = "Change or disable a game master",
            description =
                    "Holds at once. A new password or subject, or disabling, ends the account's sessions. Refused with `last_admin`.")
    Member change(Actor actor, @PathVariable String username, @RequestBody MemberChange body) {
        actor.demandNoLimits();
        String hash = body.password() == null ? null : passwords.hashNew(body.password());
        return Member.of(staff.change(
                username,
                "",
                was -> new Staff.Account(
                        was.username(),
                        Rights.parse(
                                Objects.requireNonNullElse(
                                        body.role(), was.rights().role().label()),
                                Objects.requireNonNullElse(
                                        body.realms(), was.rights().realmIds()),
                                body.largestGrant() != null
                                        ? body.largestGrant()
                                        : JsonMapper.shared()
                                                .valueToTree(was.rights().largestGrant())),
                        Objects.requireNonNullElse(body.disabled(), was.disabled()),
                        hash == null ? was.passwordHash() : hash,
                        Objects.requireNonNullElse(body.subject(), was.subject()),
                        was.createdAt())));
    }
}

package dev.tessera.world.gm.moderation;

import dev.tessera.node.http.Problem;
import dev.tessera.world.announcements.Announcer;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@Tag(name = "Live game")
final class AnnouncementRoutes {
    record Announcement(
            @Required
            @Schema(description = "What players read unless their client knows the key", maxLength = 500)
            @Nullable
            String text,

            @Schema(description = "For the client to translate", defaultValue = Announcer.DEFAULT_KEY) @Nullable
            String key,

            @Schema(description = "Texts, numbers and booleans for the translation") @Nullable
            Map<String, JsonNode> params,

            @Schema(hidden = true) @Nullable String realm) {}

    record Announced(String id) {}

    private final Announcer announcer;

    AnnouncementRoutes(Announcer announcer) {
        this.announcer = announcer;
    }

    @PostMapping("/admin/v1/announcements")
    @Needs(role = Role.GM, scope = Scope.REALM, action = "announcement.send", target = "realm")
    @Operation(summary = "Send a notice to everyone who is online in one realm, or in all")
    Announced announce(
            @Parameter(description = Fields.REALM) @RequestParam(defaultValue = "") String realm,
            @RequestBody Announcement body) {
        String text = Fields.message(Problem.required(body.text(), "text"), "text");
        if (text.isEmpty()) {
            throw new Problem(HttpStatus.BAD_REQUEST, "bad_text", "\"text\" is blank.");
        }
        return new Announced(announcer.announce(
                Fields.realm(realm, body.realm()),
                Objects.requireNonNullElse(body.key(), Announcer.DEFAULT_KEY),
                Objects.requireNonNullElse(body.params(), Map.of()),
                text));
    }
}

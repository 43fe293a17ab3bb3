package dev.tessera.world.gm.value;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tessera.node.http.Items;
import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.players.Roster;
import dev.tessera.world.value.SavedRecords;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/players/{id}/records")
@Tag(name = "Saved records")
final class RecordRoutes {
    /** The values may hold a player's words, so they stay out of the audit log, which no erasure reaches. */
    record RecordEdit(
            @Required @Nullable String reason,

            @Required
            @JsonProperty(access = JsonProperty.Access.WRITE_ONLY)
            @Schema(description = "The record's `json` exactly as it was listed")
            @Nullable
            String expected,

            @Required
            @JsonProperty(access = JsonProperty.Access.WRITE_ONLY)
            @Schema(
                    description =
                            "JSON text with the same fields and types, or an earlier value, or empty for the game's initial value")
            @Nullable
            String json) {}

    private final SavedRecords records;

    RecordRoutes(SavedRecords records) {
        this.records = records;
    }

    @GetMapping
    @Needs(role = Role.VIEWER, scope = Scope.PLAYER)
    @Operation(summary = "List a character's durable records, each as JSON text")
    Items<SavedRecords.SavedRecord> list(@PathVariable String id) {
        return new Items<>(records.list(Roster.parseId(id)));
    }

    @PutMapping("/{name}")
    @Needs(role = Role.GM, scope = Scope.PLAYER, action = "player.edit")
    @Operation(
            summary = "Replace a record, if it is still as you saw it",
            description =
                    "Refused with `record_changed`, `bad_record`, `not_editable` or `unknown_record`, and to anyone with a largest grant.")
    SavedRecords.SavedRecord edit(
            Actor actor, @PathVariable String id, @PathVariable String name, @RequestBody RecordEdit body) {
        actor.demandNoLargestGrant();
        Reason.required(body.reason());
        return records.edit(
                Roster.parseId(id),
                name,
                Problem.required(body.expected(), "expected"),
                Problem.required(body.json(), "json"));
    }

    @GetMapping("/{name}/earlier")
    @Needs(role = Role.VIEWER, scope = Scope.PLAYER)
    @Operation(
            summary = "List the values that edits have replaced, newest first",
            description = "Any of them can be put back.")
    Page<SavedRecords.EarlierValue> earlier(@PathVariable String id, @PathVariable String name, Paging paging) {
        return records.earlier(Roster.parseId(id), name, paging);
    }
}

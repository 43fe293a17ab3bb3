package dev.tessera.world.gm.audit;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.CsvFile;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1")
@Tag(name = "Audit")
final class AuditRoutes {
    private static final int MAX_CSV_ROWS = 10_000;

    private final AuditLog log;

    AuditRoutes(AuditLog log) {
        this.log = log;
    }

    @GetMapping("/audit")
    @Needs(role = Role.GM)
    @Operation(summary = "List what game masters did or tried, newest first")
    Page<AuditLog.Entry> list(@ParameterObject AuditLog.Filter filter, Paging paging) {
        return paging.page(log.read(filter, paging.afterNumber(Long.MAX_VALUE), paging.fetch()), AuditLog.Entry::id);
    }

    @GetMapping("/audit.csv")
    @Needs(role = Role.GM, action = "audit.export")
    @Operation(
            summary = "Download the audit log as CSV",
            description = "Refused with `too_many_rows` if over 10,000 entries match.")
    @ApiResponse(responseCode = "200", content = @Content(mediaType = "text/csv"))
    ResponseEntity<byte[]> export(@ParameterObject AuditLog.Filter filter) {
        List<AuditLog.Entry> entries = log.read(filter, Long.MAX_VALUE, MAX_CSV_ROWS + 1);
        if (entries.size() > MAX_CSV_ROWS) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "too_many_rows",
                    "More than " + MAX_CSV_ROWS + " entries match. Narrow it with \"from\" and \"to\".");
        }
        return CsvFile.of(
                "audit.csv",
                List.of(
                        "id", "at", "actor", "action", "target", "reason", "outcome", "status", "code", "details",
                        "address"),
                entries,
                entry -> List.of(
                        entry.id(),
                        entry.at(),
                        entry.actor(),
                        entry.action(),
                        entry.target(),
                        entry.reason(),
                        entry.outcome(),
                        entry.status(),
                        entry.code(),
                        entry.details(),
                        entry.address()));
    }
}

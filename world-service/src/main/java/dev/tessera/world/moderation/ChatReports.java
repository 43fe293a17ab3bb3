package dev.tessera.world.moderation;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.social.Report;
import dev.tessera.protocol.social.ReportQuery;
import dev.tessera.protocol.social.Resolution;
import dev.tessera.protocol.social.Subject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** What players have reported with {@code chat.report}. Social keeps it. Blocking; thread-safe. */
@Component
public final class ChatReports {
    /** Each comes with its messages. */
    private static final int MAX_PAGE = 50;

    public record ReportParty(String id, String name) {
        static ReportParty of(Subject subject) {
            return new ReportParty(Long.toString(subject.getCharacter()), subject.getName());
        }
    }

    public record ReportedMessage(
            String from,
            String channel,

            @Schema(description = "As typed, before the word filter")
            String text,

            String at) {}

    public record ChatReport(
            String id,
            String realm,
            ReportParty reporter,
            ReportParty accused,
            String reason,
            String at,
            boolean resolved,
            String resolvedBy,
            String resolution,
            @Schema(description = "Oldest first") List<ReportedMessage> messages) {
        static ChatReport of(Report report) {
            return new ChatReport(
                    Long.toString(report.getId()),
                    Integer.toString(report.getAccused().getRealm()),
                    ReportParty.of(report.getReporter()),
                    ReportParty.of(report.getAccused()),
                    report.getReason(),
                    Moments.text(report.getAt()),
                    !report.getResolvedBy().isEmpty(),
                    report.getResolvedBy(),
                    report.getResolution(),
                    report.getMessagesList().stream()
                            .map(said -> new ReportedMessage(
                                    said.getFrom(), said.getChannel(), said.getText(), Moments.text(said.getAt())))
                            .toList());
        }
    }

    private final Colleagues colleagues;

    ChatReports(Colleagues colleagues) {
        this.colleagues = colleagues;
    }

    /**
     * Newest first.
     *
     * @param realms empty for all
     * @param accused 0 for anyone
     */
    public Page<ChatReport> list(List<Integer> realms, boolean resolved, long accused, Paging asked) {
        Paging paging = new Paging(Math.min(MAX_PAGE, asked.limit()), asked.after());
        return paging.page(
                ask(ReportQuery.newBuilder()
                        .addAllRealms(realms)
                        .setResolved(resolved)
                        .setAccused(accused)
                        .setBefore(paging.afterNumber(0))
                        .setLimit(paging.fetch())),
                ChatReport::id);
    }

    public ChatReport find(String id) {
        List<ChatReport> found = id.matches("[1-9][0-9]{0,17}")
                ? ask(ReportQuery.newBuilder().setId(Long.parseLong(id)).setLimit(1))
                : List.of();
        return found.stream()
                .findAny()
                .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "unknown_report", "No report has that id."));
    }

    public ChatReport resolve(ChatReport report, String by, String text) {
        colleagues.social(social -> social.resolveReport(Resolution.newBuilder()
                .setReport(Long.parseLong(report.id()))
                .setBy(by)
                .setText(text)
                .build()));
        return find(report.id());
    }

    private List<ChatReport> ask(ReportQuery.Builder query) {
        return colleagues.social(social -> social.listReports(query.build())).getReportsList().stream()
                .map(ChatReport::of)
                .toList();
    }
}

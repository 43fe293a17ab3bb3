package dev.tessera.world.oversight;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.world.SurveyRequest;
import dev.tessera.protocol.world.ZoneReport;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.Postings;
import dev.tessera.world.leader.LeaderClient;
import dev.tessera.world.players.Charts;
import dev.tessera.world.players.Patience;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Moves and pins cells, by postings that the leader follows. Blocking; thread-safe. */
@Component
public final class CellMoves {
    private final CellDirectory directory;
    private final Postings postings;
    private final LeaderClient leader;
    private final Charts charts;

    CellMoves(CellDirectory directory, Postings postings, LeaderClient leader, Charts charts) {
        this.directory = directory;
        this.postings = postings;
        this.leader = leader;
        this.charts = charts;
    }

    /** Returns the cell once it runs there, or a few seconds have passed. Without a zone, it is the cell's own. */
    public Charts.Cell post(int realm, long id, @Nullable String zone, boolean pin) throws InterruptedException {
        Charts.Cell before = find(realm, id);
        String name = zone == null ? before.zone() : zone;
        ZoneReport report = leader.stub().survey(SurveyRequest.getDefaultInstance()).getZonesList().stream()
                .filter(it -> it.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        HttpStatus.NOT_FOUND, "unknown_zone", "No zone named \"" + name + "\" is running."));
        if (report.getDraining()) {
            throw new Problem(HttpStatus.CONFLICT, "draining", name + " is draining.");
        }
        postings.post(
                realm, id, new Postings.Posting(name, pin || !before.pinnedTo().isEmpty()));
        Patience.until(() -> {
            Charts.Cell now = find(realm, id);
            return now.running() && now.zone().equals(name);
        });
        return find(realm, id);
    }

    public Charts.Cell unpin(int realm, long id) {
        Optional.ofNullable(postings.all(realm).get(id)).ifPresent(posting -> postings.remove(realm, id, posting));
        return find(realm, id);
    }

    private Charts.Cell find(int realm, long id) {
        return directory.cells(realm).stream()
                .filter(cell -> cell.id() == id && !cell.region().isNothing())
                .findFirst()
                .map(cell -> charts.describe(realm, List.of(cell)).get(0))
                .orElseThrow(
                        () -> new Problem(HttpStatus.NOT_FOUND, "unknown_cell", "The realm has no cell with that id."));
    }
}

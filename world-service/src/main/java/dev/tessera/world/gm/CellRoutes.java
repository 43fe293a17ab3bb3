package dev.tessera.world.gm;

import dev.tessera.node.http.Items;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.world.ReshapeRequest;
import dev.tessera.world.leader.LeaderClient;
import dev.tessera.world.players.Charts;
import io.grpc.StatusRuntimeException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1")
final class CellRoutes {
    private static final Logger LOG = LoggerFactory.getLogger(CellRoutes.class);

    record Split(@Nullable String axis, @Nullable Double at) {}

    private final LeaderClient leader;
    private final Charts charts;

    CellRoutes(LeaderClient leader, Charts charts) {
        this.leader = leader;
        this.charts = charts;
    }

    @GetMapping("/maps/{map}/spaces")
    Items<Charts.Space> spaces(@PathVariable String map, @RequestParam(defaultValue = "1") int realm) {
        return new Items<>(charts.spaces(realm, map));
    }

    @GetMapping("/maps/{map}/cells")
    Items<Charts.Cell> cells(
            @PathVariable String map,
            @RequestParam(defaultValue = "1") int realm,
            @RequestParam(required = false) @Nullable String space) {
        return new Items<>(charts.cells(realm, map, space));
    }

    @PostMapping("/cells/{id}/split")
    Items<Charts.Cell> split(
            @PathVariable String id, @RequestParam(defaultValue = "1") int realm, @RequestBody Split body)
            throws InterruptedException {
        ReshapeRequest.Builder wish = wish(realm, id);
        double at = Problem.required(body.at(), "at");
        return reshape(
                switch (Problem.required(body.axis(), "axis")) {
                    case "x" -> wish.setSplitAtX(at);
                    case "y" -> wish.setSplitAtY(at);
                    default -> throw new Problem(HttpStatus.BAD_REQUEST, "bad_axis", "The axis is \"x\" or \"y\".");
                },
                HttpStatus.BAD_REQUEST,
                "bad_cut");
    }

    @DeleteMapping("/cells/{id}/split")
    Items<Charts.Cell> unpin(@PathVariable String id, @RequestParam(defaultValue = "1") int realm)
            throws InterruptedException {
        return reshape(wish(realm, id).setUnpin(true), HttpStatus.CONFLICT, "not_split");
    }

    @PostMapping("/cells/{id}/merge")
    Items<Charts.Cell> merge(@PathVariable String id, @RequestParam(defaultValue = "1") int realm)
            throws InterruptedException {
        return reshape(wish(realm, id).setMerge(true), HttpStatus.CONFLICT, "not_split");
    }

    private static ReshapeRequest.Builder wish(int realm, String id) {
        if (!id.matches("[0-9]{1,18}")) {
            throw unknownCell();
        }
        return ReshapeRequest.newBuilder().setRealm(realm).setCell(Long.parseLong(id));
    }

    private Items<Charts.Cell> reshape(ReshapeRequest.Builder wish, HttpStatus ifRefused, String code)
            throws InterruptedException {
        List<Long> cells;
        try {
            cells = leader.stub().reshape(wish.build()).getCellsList();
        } catch (StatusRuntimeException e) {
            throw switch (e.getStatus().getCode()) {
                case NOT_FOUND -> unknownCell();
                case FAILED_PRECONDITION ->
                    new Problem(ifRefused, code, String.valueOf(e.getStatus().getDescription()));
                default -> e;
            };
        }
        LOG.info(
                "A game master changed cell {} of realm {}: {}", wish.getCell(), wish.getRealm(), wish.getChangeCase());
        return new Items<>(charts.onceRunning(wish.getRealm(), cells));
    }

    private static Problem unknownCell() {
        return new Problem(HttpStatus.NOT_FOUND, "unknown_cell", "The realm has no cell with that id.");
    }
}

package dev.tessera.simulation.handler;

import dev.tessera.game.EntityId;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.border.Site;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.ghost.Neighbour;
import dev.tessera.simulation.ghost.Neighbours;
import dev.tessera.simulation.player.Player;
import dev.tessera.simulation.player.Wallets;
import dev.tessera.simulation.rules.Handler;
import dev.tessera.simulation.trade.TradeBook;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The requests that every cell answers, whatever the game. No game's record can have such a name. */
final class PlatformRequests {
    record SwitchLine(int line) {}

    record Line(int line, int players) {}

    record LineList(int current, int capacity, List<Line> lines) {}

    record CellSketch(
            String id,
            String zone,
            double minX,
            double minY,
            double maxX,
            double maxY,
            double minLayer,
            double maxLayer) {}

    record Sketch(String cell, List<CellSketch> cells, List<EntityId> ghosts) {}

    private static final Duration SWITCH_COOLDOWN = Duration.ofSeconds(5);

    private static final Map<String, Handler<?>> HANDLERS =
            Map.of("lines.switch", new Handler<>("lines.switch", SwitchLine.class, (me, to) -> {
                me.switchLine(to.line());
                me.cooldown("switch lines", SWITCH_COOLDOWN);
            }));

    private final Scope scope;
    private final CellContext cell;

    PlatformRequests(Scope scope) {
        this.scope = scope;
        this.cell = scope.cell();
    }

    static @Nullable Handler<?> handler(String request) {
        return HANDLERS.getOrDefault(request, TradeRequests.HANDLERS.get(request));
    }

    /** The answer to a request that changes nothing, and so need not be remembered; empty for any other. */
    Optional<Reply> query(Player player, Request request) {
        long id = request.getId();
        return Optional.ofNullable(
                switch (request.getName()) {
                    case Wallets.REQUEST -> Replies.result(id, Wallets.json(cell.rules, player.entity.holder));
                    case "trade.get" -> Replies.result(id, new TradeBook(cell, player.entity.holder).describe());
                    case "lines.list" -> Replies.result(id, cell.rules.codec().encodeUnbounded(lines()));
                    case "debug.cells" ->
                        cell.settings.debug()
                                ? Replies.result(id, cell.rules.codec().encodeUnbounded(sketch(player)))
                                : Replies.refusal(id, "debug_off", "This server does not show its cells.");
                    default -> null;
                });
    }

    private LineList lines() {
        List<Line> lines = new TreeMap<>(cell.lines)
                .entrySet().stream()
                        .map(line -> new Line(line.getKey(), line.getValue()))
                        .toList();
        return new LineList(cell.lease.getCopy().getLine(), cell.map.capacity(), lines);
    }

    private Sketch sketch(Player player) {
        Neighbours neighbours = scope.neighbours();
        List<CellSketch> cells = new ArrayList<>();
        add(cells, neighbours.own(), neighbours.region());
        neighbours.all().stream().filter(Neighbour::isListed).forEach(it -> add(cells, it.site(), it.region()));
        List<EntityId> ghosts = player.seen().stream()
                .filter(id -> scope.entities().ghost(id) != null)
                .map(EntityId::new)
                .toList();
        return new Sketch(Long.toString(cell.lease.getCell()), cells, ghosts);
    }

    private void add(List<CellSketch> cells, Site site, Region region) {
        if (!region.isNothing()) {
            Area area = region.area().within(Area.of(cell.map.scene()));
            cells.add(new CellSketch(
                    Long.toString(site.getLease().getCell()),
                    site.getZone(),
                    area.minX(),
                    area.minY(),
                    area.maxX(),
                    area.maxY(),
                    region.min(Cut.Axis.LAYER),
                    region.max(Cut.Axis.LAYER)));
        }
    }
}

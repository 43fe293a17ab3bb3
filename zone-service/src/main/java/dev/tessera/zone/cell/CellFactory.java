package dev.tessera.zone.cell;

import dev.tessera.economy.Economy;
import dev.tessera.events.EventBus;
import dev.tessera.protocol.state.Lease;
import dev.tessera.simulation.cell.Cell;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.store.cell.CellRecords;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.zone.game.LoadedGame;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.SplittableRandom;
import org.springframework.stereotype.Component;

/** Wires a cell to the game, Redis and Kafka. Thread-safe. */
@Component
record CellFactory(
        LoadedGame game,
        CellRecords records,
        Economy economy,
        HolderCache holders,
        EventBus events,
        MeterRegistry meters,
        ZoneSettings settings) {

    CellActor create(Lease lease, CellActor.Stage stage) {
        ZoneHost host = new ZoneHost(lease, events, meters);
        return new CellActor(
                lease,
                host,
                stage,
                turns -> new Cell(
                        new CellContext(
                                lease,
                                game.rules(),
                                game.atlas(),
                                new RedisCellStore(records, economy, holders, lease.getRealm(), turns),
                                host,
                                new SplittableRandom(),
                                settings.grace().toMillis()),
                        stage.clockMillis().getAsLong()));
    }
}

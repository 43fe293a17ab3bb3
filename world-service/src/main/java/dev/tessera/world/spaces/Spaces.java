package dev.tessera.world.spaces;

import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Lines;
import dev.tessera.protocol.space.SpaceKey;
import dev.tessera.protocol.state.Copy;
import dev.tessera.protocol.state.Place;
import dev.tessera.store.leader.Term;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.placement.Placements;
import dev.tessera.store.placement.SpaceEdits;
import dev.tessera.world.leader.Duty;
import dev.tessera.world.realm.Realms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Finds the cell that a player is to go to. Any replica can; only the leader opens a space for it. Blocking; thread-safe. */
@Component
public final class Spaces implements Duty {
    /** With neither a cell nor a refusal, ask again shortly. */
    public record Destination(Optional<CellEntry> cell, boolean placed, String refusal) {}

    private static final Logger LOG = LoggerFactory.getLogger(Spaces.class);

    private final Realms realms;
    private final CellDirectory directory;
    private final Placements placements;
    private final SpaceEdits edits;
    private final Duration closeAfter;
    private volatile Optional<Term> term = Optional.empty();

    /** By realm and space. Only the duty's thread uses it. */
    private Map<SpaceKey, Long> emptySinceNanos = Map.of();

    Spaces(Realms realms, CellDirectory directory, Placements placements, SpaceEdits edits, SpaceSettings settings) {
        this.realms = realms;
        this.directory = directory;
        this.placements = placements;
        this.edits = edits;
        this.closeAfter = settings.closeAfter();
    }

    /** Present on the leader. */
    public Optional<Term> term() {
        return term;
    }

    /** @param capacity of the map; 0 for none */
    public Destination find(int realm, long player, Place to, int capacity) {
        Map<Copy, Integer> players = new HashMap<>(directory.populations(realm, to.getMap(), to.getCopy()));
        List<CellEntry> cells = cellsOf(realm, to.getMap());
        if (to.getCopy().equals(Copies.ANY_LINE) && capacity > 0) {
            // A line that is all in quarantine would never fill, and so take every arrival.
            Set<Long> quarantined = directory.quarantined(realm).keySet();
            players.replaceAll((line, count) ->
                    cells.stream().allMatch(it -> !it.copy().equals(line) || quarantined.contains(it.id()))
                            ? capacity
                            : count);
        }
        Lines.Choice choice = Lines.choose(to.getCopy(), players, capacity);
        if (!choice.refusal().isEmpty()) {
            return new Destination(Optional.empty(), false, choice.refusal());
        }
        if (!players.containsKey(choice.copy())) {
            term.flatMap(leading -> directory.open(leading, realm, to.getMap(), choice.copy()))
                    .ifPresent(cell -> {
                        cells.add(cell);
                        LOG.info("Space {} opens: {} {}", cell.space(), cell.map(), Copies.text(cell.copy()));
                    });
        }
        Set<Long> placed = placements.all(realm).join().keySet();
        // While the right cell has no zone, another of the space will do: it hands the player on when it can.
        Optional<CellEntry> cell = cells.stream()
                .filter(it -> it.copy().equals(choice.copy()))
                .max(Comparator.<CellEntry, Boolean>comparing(it -> placed.contains(it.id()))
                        .thenComparing(it -> it.region().holds(player, to.getX(), to.getY(), 0)));
        return new Destination(cell, cell.filter(it -> placed.contains(it.id())).isPresent(), "");
    }

    public boolean isOpen(int realm, String map, Copy copy) {
        return directory.populations(realm, map, copy).containsKey(copy);
    }

    @Override
    public void round(Term leading) {
        term = Optional.of(leading);
        long now = System.nanoTime();
        Map<SpaceKey, Long> stillEmpty = new HashMap<>();
        for (int realm : realms.ids()) {
            for (List<CellEntry> space : emptySpaces(realm)) {
                CellEntry any = space.get(0);
                SpaceKey key = any.spaceKey();
                long since = emptySinceNanos.getOrDefault(key, now);
                stillEmpty.put(key, since);
                if (now - since >= closeAfter.toNanos() && edits.close(leading, space)) {
                    LOG.info("Space {} closes: {} {}", any.space(), any.map(), Copies.text(any.copy()));
                }
            }
        }
        emptySinceNanos = stillEmpty;
    }

    private List<CellEntry> cellsOf(int realm, String map) {
        return directory.cells(realm).stream()
                .filter(cell -> cell.map().equals(map) && !cell.region().isNothing())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** A map's first line stays. */
    private Collection<List<CellEntry>> emptySpaces(int realm) {
        Map<List<Object>, Map<Copy, Integer>> read = new HashMap<>();
        return directory.cells(realm).stream()
                .filter(cell -> !cell.copy().equals(Copies.FIRST_LINE))
                .filter(cell -> read.computeIfAbsent(
                                        List.of(cell.map(), Copies.isInstance(cell.copy())),
                                        unused -> directory.populations(realm, cell.map(), cell.copy()))
                                .getOrDefault(cell.copy(), 0)
                        == 0)
                .collect(Collectors.groupingBy(CellEntry::space))
                .values();
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void standBy() {
        term = Optional.empty();
        emptySinceNanos = Map.of();
    }
}

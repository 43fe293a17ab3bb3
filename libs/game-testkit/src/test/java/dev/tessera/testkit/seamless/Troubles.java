package dev.tessera.testkit.seamless;

import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.Network;
import dev.tessera.testkit.internal.SimulatedCluster;
import dev.tessera.testkit.internal.SimulatedZones;
import dev.tessera.testkit.internal.StoreLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Deals the faults of one seed, and changes the cuts. */
final class Troubles {
    private static final int MAX_CELLS = 7;

    private final SimulatedCluster cluster;
    private final List<FakeConnection> players;
    private final Random random;
    private final TreeMap<Long, List<Runnable>> cures = new TreeMap<>();
    private final List<String> story = new ArrayList<>();

    Troubles(SimulatedCluster cluster, List<FakeConnection> players, Random random) {
        this.cluster = cluster;
        this.players = players;
        this.random = random;
    }

    List<String> story() {
        return story;
    }

    /** Call it on every tick. */
    void cure() {
        while (!cures.isEmpty() && cures.firstKey() <= cluster.nowMillis()) {
            cures.pollFirstEntry().getValue().forEach(Runnable::run);
        }
    }

    void fault() {
        if (cluster.zones().current().isEmpty()) {
            resume();
            return;
        }
        SimulatedZones.Run run = pick(List.copyOf(cluster.zones().current()));
        long cell = run.lease.getCell();
        Network network = cluster.network();
        switch (random.nextInt(11)) {
            case 0, 1 -> {
                cluster.zones().kill(cell);
                lasting("crash of " + cell, 3000, () -> replace(cell));
            }
            case 2 -> {
                run.frozenUntilMillis = cluster.nowMillis() + random.nextInt(500, 4000);
                lasting("freeze of " + cell, 3000, () -> replace(cell));
            }
            case 3 -> {
                run.cell.releaseAfterTick();
                lasting("drain of " + cell, 500, () -> replace(cell));
            }
            case 4, 5 -> {
                List<Network.Wire> wires = bordersOf(cell);
                wires.forEach(wire -> wire.cut = true);
                lasting("lost links of " + cell, 7000, () -> wires.forEach(wire -> wire.cut = false));
            }
            case 6, 7 -> delay("slow links of " + cell, bordersOf(cell));
            case 8 -> delay("slow store and orders for " + cell, List.of(network.store(cell), network.orders(cell)));
            case 9 -> {
                run.link.fault = random.nextBoolean() ? StoreLink.Fault.CUT : StoreLink.Fault.LOSES_REPLIES;
                lasting(
                        run.link.fault + " between the store and " + cell,
                        3000,
                        () -> run.link.fault = StoreLink.Fault.NONE);
            }
            default -> resume();
        }
    }

    private void resume() {
        FakeConnection player = pick(players);
        player.close(false);
        player.resume();
        delay(
                "a resume and a slow gateway",
                players.stream()
                        .map(it -> cluster.network().gateway(it.character()))
                        .toList());
    }

    /** Splits a cell, or else merges one. */
    void reshape(boolean split) {
        List<Long> cells = cluster.world().cells().stream()
                .filter(it -> !cluster.world().region(it).isNothing())
                .toList();
        long cell = pick(cells);
        Region region = cluster.world().region(cell);
        if (cells.size() > 1 && (!split || cells.size() >= MAX_CELLS)) {
            story.add(cluster.nowMillis() + " merge of " + cell);
            cluster.zones().merge(cell);
            return;
        }
        Cut.Axis axis = pick(List.of(Cut.Axis.values()));
        double low = Math.max(0, region.min(axis));
        double high = Math.min(Skirmish.SIDE_METRES, region.max(axis));
        Cut cut = axis == Cut.Axis.LAYER
                ? region.layerCut()
                : new Cut(axis, low + (high - low) * random.nextDouble(0.2, 0.8), false);
        story.add(cluster.nowMillis() + " split of " + cell + " into "
                + cluster.zones().split(cell, cut) + " by " + cut);
    }

    private void replace(long cell) {
        if (cluster.world().cells().contains(cell)) {
            cluster.zones().place(cell);
        }
    }

    /** Each way to and from the cell, by chance. */
    private List<Network.Wire> bordersOf(long cell) {
        return cluster.world().cells().stream()
                .flatMap(other -> Stream.of(
                        cluster.network().border(cell, other), cluster.network().border(other, cell)))
                .filter(wire -> random.nextInt(4) > 0)
                .toList();
    }

    private void delay(String what, List<Network.Wire> wires) {
        wires.forEach(wire -> wire.delayMillis = random.nextInt(20, 600));
        lasting(what, 6000, () -> wires.forEach(wire -> wire.delayMillis = 0));
    }

    private void lasting(String what, int atMostMillis, Runnable cure) {
        long until = cluster.nowMillis() + random.nextInt(atMostMillis);
        story.add(cluster.nowMillis() + " " + what + " until " + until);
        cures.computeIfAbsent(until, unused -> new ArrayList<>()).add(cure);
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }
}
